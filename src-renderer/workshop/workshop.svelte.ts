import { addPattern } from '#shared/edit/addPattern';
import type { CommandPattern } from '#shared/edit/commandPatterns';
import { nameOf, type Item } from '#shared/edit/items';
import { settleEffects, type ListName, type RulesetDraft } from '#shared/edit/rulesetDraft';
import { isOwnRule } from '#shared/edit/scenario/draft';
import { placeToEdit } from '#shared/edit/scenario/ownRules';
import { commandWarnings, holdWarnings, scenarioWarnings } from '#shared/rules/commandWarnings';
import { movementWarnings } from '#shared/rules/movementWarnings';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { valueAt, type Path } from '#shared/rules/validate/findings';
import { count } from '#shared/util/lists';
import { memoize } from '#shared/util/memoize';
import type { Problem, Result } from '#shared/util/result';
import { SvelteMap } from 'svelte/reactivity';
import type { ImportSource } from '../import/source';
import type { Draft } from '../session/draft.svelte';
import type { Session } from '../session/session';
import { Slot, type Choice, type Form } from '../ui/form/slot';
import { OwnRulesSource, type RulesSource } from './sources';

export type WorkshopSession = Session<
  | 'host'
  | 'messages'
  | 'screens'
  | 'battles'
  | 'rulesets'
  | 'scenarios'
  | 'mustering'
  | 'printing'
  | 'commands'
>;

/** The lists that an author picks an item of. */
export type PickedList = ListName | 'moments';

/** Where the author is. It outlasts the screen, so that they come back from a battle to the same table. */
class Place {
  part = $state('tables');
  picked = $state<Partial<Record<string, number>>>({});
  /** The rules as they were when each new procedure was added, by its id. */
  readonly firstSeen = new SvelteMap<string, RulesetDraft>();

  constructor(source: RulesSource) {
    if (source.usual) {
      this.part = source instanceof OwnRulesSource ? 'moments' : 'procedures';
      return;
    }
    const { tables, procedures, combat, charts, sequence } = source.value;
    const indexOf = (items: Item[], id: string | false): number =>
      Math.max(
        0,
        items.findIndex((item) => item.id === id),
      );
    if (procedures.some(({ id }) => id === combat.melee)) this.part = 'procedures';
    this.picked = {
      tables: indexOf(tables, combat.melee),
      procedures: indexOf(procedures, combat.melee),
      charts: indexOf(charts, sequence.kind === 'phased' && sequence.chart),
    };
  }
}

const placeIn = memoize((source: RulesSource) => new Place(source));

/** The rules being edited, what is wrong with them, and where in them the author is. */
export class Workshop implements Form {
  readonly checked: Result<Ruleset>;
  readonly root: Slot<RulesetDraft>;
  readonly warnings: readonly Problem[];
  /** The scenario, where the rules being edited are its own. */
  readonly scenario: Draft<'scenario'> | null;
  importing = $state.raw<ImportSource | null>(null);
  readonly #place: Place;

  constructor(
    readonly session: WorkshopSession,
    readonly draft: RulesSource,
  ) {
    this.scenario = draft instanceof OwnRulesSource ? draft.scenario : null;
    this.#place = placeIn(draft);
    this.checked = $derived(draft.checked);
    this.warnings = $derived(this.checked.ok ? this.#warningsIn(this.checked.value) : []);
    this.root = $derived(new Slot(this, [], draft.value));
  }

  #warningsIn(rules: Ruleset): Problem[] {
    const own = [movementWarnings, commandWarnings, holdWarnings].flatMap((check) => check(rules));
    const { scenario } = this;
    if (!scenario?.checked.ok) return own;
    const placed = scenarioWarnings(scenario.checked.value).map((one) => ({
      ...one,
      path: placeToEdit(scenario.value, one.path ?? []),
    }));
    return [...own, ...placed];
  }

  get problems(): readonly Problem[] {
    const { checked, scenario } = this;
    const own = checked.ok ? [] : checked.problems;
    if (!scenario || scenario.checked.ok) return own;
    // Only the scenario knows which commands there are.
    const ofCommands = scenario.checked.problems.flatMap(({ path = [], ...problem }) =>
      problem.code === 'unknown-id' && isOwnRule(path) && path.at(-1) === 'command'
        ? { ...problem, path: placeToEdit(scenario.value, path) }
        : [],
    );
    return [...own, ...ofCommands];
  }

  get rules(): RulesetDraft {
    return this.draft.value;
  }

  /** The field of the ruleset whose section is on show. */
  get part(): string {
    return this.#place.part;
  }

  edit(path: Path, recipe: (rules: RulesetDraft) => void, typing = false): void {
    const change = (rules: RulesetDraft): void => {
      recipe(rules);
      if (['markers', 'counters', 'moments'].includes(String(path[0]))) settleEffects(rules);
    };
    this.draft.edit(path, change, typing);
  }

  /** In a scenario, its ruleset's own version of an item. */
  inherited(list: ListName, id: string): Item | undefined {
    const items: Item[] = this.draft.usual?.[list] ?? [];
    return items.find((item) => item.id === id);
  }

  /** Whether an item is the author's here: in a scenario, one that it adds or has changed. */
  isOwn(list: PickedList, index: number): boolean {
    const usual: unknown[] = this.draft.usual?.[list] ?? [];
    return !usual.includes(this.rules[list][index]);
  }

  /** The indexes of the items to list: the author's own, and any other that is on show. */
  listed(list: PickedList): number[] {
    const picked = this.picked(list);
    return count(this.rules[list].length).filter((at) => at === picked || this.isOwn(list, at));
  }

  /** The index of the item on show, or -1 where there is none. */
  picked(list: PickedList): number {
    const { length } = this.rules[list];
    const wanted = this.#place.picked[list];
    const isOpen = (at: number): boolean => list !== 'moments' || this.isOwn(list, at);
    if (wanted !== undefined && wanted < length && isOpen(wanted)) return wanted;
    const own = count(length).filter((at) => this.isOwn(list, at));
    return own.at(wanted === undefined ? 0 : -1) ?? -1;
  }

  reveal([part, index]: Path): void {
    if (typeof part !== 'string') return;
    this.#place.part = part;
    if (typeof index === 'number') this.#place.picked[part] = index;
  }

  /** Shows what an undo or a redo changed. A moment's steps can be seen on its own page too. */
  revisit(path: Path): void {
    const shown = this.part === 'moments' && this.rules.moments[this.picked('moments')];
    const isMethod = path[0] === 'procedures' || path[0] === 'tables';
    const id = isMethod && valueAt(this.rules, [...path.slice(0, 2), 'id']);
    if (!shown || shown.procedure !== id) this.reveal(path);
  }

  insert(list: ListName, item: Item, at = this.rules[list].length): void {
    this.edit([list, at], (rules) => (rules[list] as Item[]).splice(at, 0, item));
    if (list === 'procedures') this.#place.firstSeen.set(item.id, this.rules);
    this.reveal([list, this.rules[list].findIndex(({ id }) => id === item.id)]);
  }

  /** Adds all its parts, and shows the chief one. */
  addPattern(
    pattern: CommandPattern,
    list: PickedList = pattern.moment ? 'moments' : 'decks',
  ): void {
    const path = [list, this.rules[list].length];
    this.edit(path, (rules) => addPattern(rules, pattern, Math.random()));
    const added = pattern.procedure && this.rules.procedures.at(-1);
    if (added) this.#place.firstSeen.set(added.id, this.rules);
    if (pattern.stages)
      this.session.messages.say('The turn is now played in stages. Undo takes it back.');
    this.reveal(path);
  }

  /** The rules that a table or procedure is compared with. A new procedure starts as it was added. */
  baselineOf(id: string): RulesetDraft {
    const { baseline } = this.draft;
    return baseline.procedures.some((one) => one.id === id)
      ? baseline
      : (this.#place.firstSeen.get(id) ?? baseline);
  }

  choices(list: ListName): Choice<string>[] {
    return this.rules[list].map((item) => ({ value: item.id, label: nameOf(item) }));
  }

  /** All that can settle an attack. */
  get methods(): Choice<string>[] {
    return [
      ...this.choices('tables').map((one) => ({ ...one, group: 'Tables' })),
      ...this.choices('procedures').map((one) => ({ ...one, group: 'Procedures' })),
    ];
  }

  /** The rules for play. If they are not fit for it, the author is told why. */
  playable(): Ruleset | null {
    if (this.checked.ok) return this.checked.value;
    const advice = 'You can still save them as they are.';
    this.session.messages.report('Mend these rules before playing them', this.problems, advice);
    return null;
  }
}
