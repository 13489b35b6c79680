import { describeCrowding, underRules } from '#shared/edit/fitRules';
import type { Earlier } from '#shared/edit/fitting';
import { copyOfRuleset, type RulesetDraft } from '#shared/edit/rulesetDraft';
import { isOwnRule, type ScenarioDraft } from '#shared/edit/scenario/draft';
import { placeToEdit } from '#shared/edit/scenario/ownRules';
import { gridOf, type Grid } from '#shared/grid/grid';
import { scenarioWarnings } from '#shared/rules/commandWarnings';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { Scenario } from '#shared/rules/schema/scenario';
import { SIDES, type Side } from '#shared/rules/schema/side';
import { standingOrderWarnings } from '#shared/rules/standingOrderWarnings';
import type { Path } from '#shared/rules/validate/findings';
import { memoize } from '#shared/util/memoize';
import type { Problem } from '#shared/util/result';
import { listed } from '#shared/util/words';
import type { Snippet } from 'svelte';
import type { ImportSource } from '../import/source';
import type { Draft } from '../session/draft.svelte';
import type { Session } from '../session/session';
import { Slot, type Choice, type Form } from '../ui/form/slot';

interface Link {
  draft: Draft<'ruleset'>;
  /** Its value when the host last took it or left it. */
  seen: RulesetDraft;
  /** The scenario's rules at that time. */
  ours: Ruleset;
}

/** Ties a scenario's rules to their copy in the Workshop, so that no change there is forgotten. */
class WorkshopLink {
  #link = $state.raw<Link | null>(null);

  constructor(private readonly editor: Editor) {}

  get #live(): Link | null {
    return this.#link?.draft === this.editor.session.rulesets.open ? this.#link : null;
  }

  /** Whether the Workshop has changes that the host has neither taken nor turned down. */
  get isAhead(): boolean {
    const link = this.#live;
    return link !== null && link.draft.value !== link.seen;
  }

  async open(): Promise<void> {
    const { session, scenario } = this.editor;
    if (this.#live?.ours === scenario.ruleset) return session.rulesets.show();
    if (await session.rulesets.takeUp(copyOfRuleset(scenario.ruleset))) this.catchUp();
  }

  take(): void {
    const { rulesets, messages } = this.editor.session;
    const rules = rulesets.open;
    if (!rules) return;
    const { checked } = rules;
    if (!checked.ok) return messages.report('Mend them in the Workshop first', checked.problems);
    this.editor.adopt(checked.value, rules.baseline);
    this.catchUp();
  }

  catchUp(): void {
    const { session, scenario } = this.editor;
    const draft = session.rulesets.open;
    this.#link = draft && { draft, seen: draft.value, ours: scenario.ruleset };
  }
}

export type EditorSession = Session<
  'host' | 'messages' | 'screens' | 'rulesets' | 'scenarios' | 'mustering'
>;

export const PARTS = [
  'Terrain',
  'Units',
  'Objectives',
  'Armies',
  'Briefings',
  'Rules',
  'Special rules',
] as const;
export type EditorPart = (typeof PARTS)[number];

const LISTS = ['units', 'dummies', 'objectives', 'offBoardFire'] as const;
export type List = (typeof LISTS)[number];

/** The part of the editor that has the field at this path. */
export function partOf(path: Readonly<Path> = []): EditorPart {
  const [field] = path;
  if (isOwnRule(path)) return 'Special rules';
  if (field === 'board' || path.includes('zone')) return 'Terrain';
  if (field === 'units' || field === 'dummies' || field === 'sight') return 'Units';
  if (field === 'objectives' || field === 'offBoardFire' || path.includes('exit'))
    return 'Objectives';
  if (field === 'ruleset') return 'Rules';
  const isBriefing = path.at(-1) === 'briefing' || path.at(-1) === 'standingOrder';
  return field === 'sides' && !isBriefing ? 'Armies' : 'Briefings';
}

/** Edits a scenario's own rules, and shows any place in them that is `wanted`. */
export type OwnRulesEditor = Snippet<[draft: Draft<'scenario'>, wanted: Path | null]>;

const warningsOf = memoize((scenario: Scenario) => [
  ...scenarioWarnings(scenario),
  ...standingOrderWarnings(scenario),
]);

/** The scenario being edited, what is wrong with it, and where in it the host is. */
export class Editor implements Form {
  part = $state<EditorPart>('Terrain');
  /** The side that new units and fire belong to. */
  side = $state<Side>(0);
  picked = $state.raw<{ list: List; index: number } | null>(null);
  /** The place in its `rulesToEdit` that a problem or an undo has led to. */
  wanted = $state.raw<Path | null>(null);
  importing = $state.raw<ImportSource | null>(null);
  /** Each side's budget of points. A side with none is compared with the other side. */
  budgets = $state<[number | null, number | null]>([null, null]);
  readonly workshop = new WorkshopLink(this);

  constructor(
    readonly session: EditorSession,
    readonly draft: Draft<'scenario'>,
  ) {}

  get scenario(): ScenarioDraft {
    return this.draft.value;
  }

  get grid(): Grid {
    return gridOf(this.scenario.board);
  }

  /** `square` or `hex`. */
  get cellWord(): string {
    return this.grid.words[0];
  }

  get root(): Slot<ScenarioDraft> {
    return new Slot(this, [], this.scenario);
  }

  get problems(): readonly Problem[] {
    const { checked } = this.draft;
    return checked.ok ? [] : checked.problems;
  }

  get warnings(): readonly Problem[] {
    const { checked } = this.draft;
    return checked.ok ? warningsOf(checked.value) : [];
  }

  get sideChoices(): Choice<Side>[] {
    return SIDES.map((side) => ({ value: side, label: this.sideName(side) }));
  }

  sideName(side: Side): string {
    return this.scenario.sides[side].name.trim() || `Side ${side + 1}`;
  }

  setBudget(side: Side, points: number | null): void {
    this.budgets[side] = points;
  }

  edit(path: Path, recipe: (scenario: ScenarioDraft) => void, typing = false): void {
    this.draft.edit(path, recipe, typing);
  }

  /** Takes the place of the whole draft, as one step of undo. */
  become(path: Path, next: ScenarioDraft): void {
    this.edit(path, (scenario) => Object.assign(scenario, next));
  }

  adopt(rules: Ruleset, earlier?: Earlier): void {
    const { messages } = this.session;
    const { scenario, fitting } = underRules(this.scenario, rules, earlier);
    const { copied, renamed, tablesLost } = fitting;
    this.become(['ruleset'], scenario);
    const title = `The scenario now uses ${rules.name}`;
    const lacked = copied.map(({ name }) => name);
    const crowding = describeCrowding(scenario);
    const changes = [
      ...(crowding ? [crowding] : []),
      ...(lacked.length > 0 ? [`They lacked ${listed(lacked)}, now added to this copy.`] : []),
      ...tablesLost,
      ...(renamed.length > 0 ? [`They play ${listed(renamed)}.`] : []),
    ];
    if (changes.length === 0) messages.say(title);
    else messages.report(title, [], changes.join(' '));
  }

  /** The index of the picked item, or -1 if it is in another list or has gone. */
  pickedIn(list: List): number {
    const { picked } = this;
    return picked?.list === list && this.scenario[list]?.[picked.index] ? picked.index : -1;
  }

  show(part: EditorPart): void {
    this.part = part;
    this.wanted = null;
  }

  reveal(path: Path): void {
    const list = LISTS.find((one) => one === path[0]);
    const index = path[1];
    this.part = partOf(path);
    this.wanted = isOwnRule(path) ? placeToEdit(this.scenario, path) : null;
    this.picked = list && typeof index === 'number' ? { list, index } : null;
  }

  /** Shows what an undo or a redo changed. A unit's change can be seen on the Armies page too. */
  revisit(path: Path): void {
    if (this.part !== 'Armies' || path[0] !== 'units') this.reveal(path);
    // An edit to its own rules has its place among those that they join already.
    if (isOwnRule(path)) this.wanted = [...path];
  }

  /** Does something that needs a valid scenario, or tells the host why it cannot. */
  whenValid(verb: string, use: (scenario: Scenario) => unknown): void {
    const { checked } = this.draft;
    if (checked.ok) return void use(checked.value);
    const advice = 'You can still save it as it is.';
    this.session.messages.report(`Mend the scenario to ${verb} it`, checked.problems, advice);
  }
}

const editors = new WeakMap<Draft<'scenario'>, Editor>();

/** Outlasts the screen, so that a host comes back from a battle to the same place. */
export function editorOf(session: EditorSession, draft: Draft<'scenario'>): Editor {
  const editor = editors.get(draft) ?? new Editor(session, draft);
  editors.set(draft, editor);
  return editor;
}
