import { type Item, nameOf } from '#shared/edit/items';
import { type RulesetDraft, type TableDraft, settleEffects } from '#shared/edit/rulesetDraft';
import type { ListName } from '#shared/edit/uses';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { Path } from '#shared/rules/validate/findings';
import type { Problem, Result } from '#shared/util/result';
import type { ImportSource } from '../import/source';
import type { Draft } from '../session/draft.svelte';
import type { Session } from '../session/session';
import { type Choice, type Form, Slot } from '../ui/form/slot';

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
let placeIsIn: Draft<'ruleset'> | undefined;

/** The ruleset being edited, what is wrong with it, and where in it the author is. */
export class Workshop implements Form {
  readonly checked: Result<Ruleset>;
  readonly root: Slot<RulesetDraft>;
  readonly warnings: readonly Problem[] = [];
  importing = $state.raw<ImportSource | null>(null);

  constructor(
    readonly session: WorkshopSession,
    readonly draft: Draft<'ruleset'>,
  ) {
    this.checked = $derived(draft.checked);
    this.root = $derived(new Slot(this, [], draft.value));
    if (placeIsIn === draft) return;
    placeIsIn = draft;
    const { tables, combat, charts, sequence } = draft.value;
    const indexOf = (items: Item[], id: string | false): number =>
      Math.max(
        0,
        items.findIndex((item) => item.id === id),
      );
    place.part = 'tables';
    place.picked = {
      tables: indexOf(tables, combat.melee),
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

  /** The table on show, if there is any. */
  get table(): TableDraft | undefined {
    return this.rules.tables[this.picked('tables')];
  }

  edit(path: Path, recipe: (rules: RulesetDraft) => void, typing = false): void {
    const change = (rules: RulesetDraft): void => {
      recipe(rules);
      if (path[0] === 'markers') settleEffects(rules);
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
    this.reveal([list, at]);
  }

  choices(list: ListName): Choice<string>[] {
    return this.rules[list].map((item) => ({ value: item.id, label: nameOf(item) }));
  }

  /** The rules for play. If they are not fit for it, the author is told why. */
  playable(): Ruleset | null {
    if (this.checked.ok) return this.checked.value;
    const advice = 'You can still save them as they are.';
    this.session.messages.report('Mend these rules before playing them', this.problems, advice);
    return null;
  }
}
