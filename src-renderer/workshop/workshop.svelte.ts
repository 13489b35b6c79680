import type { Pattern } from '#shared/combat/procedure/patterns';
import { addPattern } from '#shared/edit/addPattern';
import { nameOf, type Item } from '#shared/edit/items';
import { settleEffects, type ListName, type RulesetDraft } from '#shared/edit/rulesetDraft';
import { movementWarnings } from '#shared/rules/movementWarnings';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { Path } from '#shared/rules/validate/findings';
import type { Problem, Result } from '#shared/util/result';
import { SvelteMap } from 'svelte/reactivity';
import type { ImportSource } from '../import/source';
import type { Draft } from '../session/draft.svelte';
import type { Session } from '../session/session';
import { Slot, type Choice, type Form } from '../ui/form/slot';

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

/** Outlasts the screen, so that an author comes back from a battle to the same table. */
const place = $state<{ part: string; picked: Partial<Record<string, number>> }>({
  part: 'tables',
  picked: {},
});
/** The rules as they were when each new procedure was added, by its id. */
const firstSeen = new SvelteMap<string, RulesetDraft>();
let placeIsIn: Draft<'ruleset'> | undefined;

/** The ruleset being edited, what is wrong with it, and where in it the author is. */
export class Workshop implements Form {
  readonly checked: Result<Ruleset>;
  readonly root: Slot<RulesetDraft>;
  readonly warnings: readonly Problem[];
  importing = $state.raw<ImportSource | null>(null);

  constructor(
    readonly session: WorkshopSession,
    readonly draft: Draft<'ruleset'>,
  ) {
    this.checked = $derived(draft.checked);
    this.warnings = $derived(this.checked.ok ? movementWarnings(this.checked.value) : []);
    this.root = $derived(new Slot(this, [], draft.value));
    if (placeIsIn === draft) return;
    placeIsIn = draft;
    firstSeen.clear();
    const { tables, procedures, combat, charts, sequence } = draft.value;
    const indexOf = (items: Item[], id: string | false): number =>
      Math.max(
        0,
        items.findIndex((item) => item.id === id),
      );
    place.part = procedures.some(({ id }) => id === combat.melee) ? 'procedures' : 'tables';
    place.picked = {
      tables: indexOf(tables, combat.melee),
      procedures: indexOf(procedures, combat.melee),
      charts: indexOf(charts, sequence.kind === 'phased' && sequence.chart),
    };
  }

  get problems(): readonly Problem[] {
    return this.checked.ok ? [] : this.checked.problems;
  }

  get rules(): RulesetDraft {
    return this.draft.value;
  }

  /** The field of the ruleset whose section is on show. */
  get part(): string {
    return place.part;
  }

  edit(path: Path, recipe: (rules: RulesetDraft) => void, typing = false): void {
    const change = (rules: RulesetDraft): void => {
      recipe(rules);
      if (path[0] === 'markers' || path[0] === 'counters') settleEffects(rules);
    };
    this.draft.edit(path, change, typing);
  }

  /** The index of the item on show, or -1 in an empty list. */
  picked(list: ListName): number {
    return Math.min(place.picked[list] ?? 0, this.rules[list].length - 1);
  }

  reveal([part, index]: Path): void {
    if (typeof part !== 'string') return;
    place.part = part;
    if (typeof index === 'number') place.picked[part] = index;
  }

  insert(list: ListName, item: Item, at = this.rules[list].length): void {
    this.edit([list, at], (rules) => (rules[list] as Item[]).splice(at, 0, item));
    this.#added(list, at);
  }

  addPattern(pattern: Pattern): void {
    const at = this.rules.procedures.length;
    this.edit(['procedures', at], (rules) => addPattern(rules, pattern, Math.random()));
    this.#added('procedures', at);
  }

  #added(list: ListName, at: number): void {
    const procedure = list === 'procedures' && this.rules.procedures[at];
    if (procedure) firstSeen.set(procedure.id, this.rules);
    this.reveal([list, at]);
  }

  /** The rules that a table or procedure is compared with. A new procedure starts as it was added. */
  baselineOf(id: string): RulesetDraft {
    const { baseline } = this.draft;
    return baseline.procedures.some((one) => one.id === id)
      ? baseline
      : (firstSeen.get(id) ?? baseline);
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
