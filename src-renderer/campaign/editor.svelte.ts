import type { CampaignDraft } from '#shared/campaign/draft';
import { addBattle, fitToCampaign, replaceBattle } from '#shared/campaign/edits';
import { ownLists } from '#shared/campaign/rules';
import type { ScenarioDraft } from '#shared/edit/scenario/draft';
import { CAMPAIGN_LISTS, MOST_BATTLES } from '#shared/rules/schema/campaign';
import type { Scenario } from '#shared/rules/schema/scenario';
import { SIDES, type Side } from '#shared/rules/schema/side';
import { joinRules } from '#shared/rules/specialRules';
import type { Path } from '#shared/rules/validate/findings';
import { checkRuleset } from '#shared/rules/validate/ruleset';
import type { Problem } from '#shared/util/result';
import type { Snippet } from 'svelte';
import type { Draft } from '../session/draft.svelte';
import type { Session } from '../session/session';
import { Slot, type Choice, type Form } from '../ui/form/slot';

export type EditorSession = Session<'host' | 'messages' | 'battles' | 'scenarios' | 'campaigns'>;

/** Edits a campaign's own rules, and shows any place in them that is `wanted`. */
export type RulesEditor = Snippet<[draft: Draft<'campaign'>, wanted: Path | null]>;

export const PARTS = ['Road', 'Units', 'Recovery and honours', 'About'] as const;
export type EditorPart = (typeof PARTS)[number];

export function partOf([field]: Readonly<Path> = []): EditorPart {
  if (field === 'battles' || field === 'endings') return 'Road';
  if (field === 'units' || field === 'recovery' || field === 'cadre') return 'Units';
  return CAMPAIGN_LISTS.some((list) => list === field) ? 'Recovery and honours' : 'About';
}

/** A battle that is out in the scenario editor, and that editor's draft as it was last taken. */
interface Loan {
  battle: string;
  draft: Draft<'scenario'>;
  seen: ScenarioDraft;
}

/** The campaign being edited, what is wrong with it, and where in it the author is. */
export class Editor implements Form {
  part = $state<EditorPart>('Road');
  /** The id of the battle or ending on show. */
  picked = $state('');
  wanted = $state.raw<Path | null>(null);
  readonly warnings: readonly Problem[] = [];
  #loan = $state.raw<Loan | null>(null);

  constructor(
    readonly session: EditorSession,
    readonly draft: Draft<'campaign'>,
  ) {}

  get campaign(): CampaignDraft {
    return this.draft.value;
  }

  get root(): Slot<CampaignDraft> {
    return new Slot(this, [], this.campaign);
  }

  get problems(): readonly Problem[] {
    const { checked } = this.draft;
    return checked.ok ? [] : checked.problems;
  }

  get sideChoices(): Choice<Side>[] {
    return SIDES.map((side) => ({ value: side, label: this.sideName(side) }));
  }

  sideName(side: Side): string {
    return this.campaign.sides[side].name.trim() || `Side ${side + 1}`;
  }

  edit(path: Path, recipe: (campaign: CampaignDraft) => void, typing = false): void {
    this.draft.edit(path, recipe, typing);
  }

  reveal(path: Path): void {
    const [list, index] = path;
    this.part = partOf(path);
    this.wanted = this.part === 'Recovery and honours' ? [...path] : null;
    if ((list === 'battles' || list === 'endings') && typeof index === 'number')
      this.picked = this.campaign[list][index]?.id ?? '';
  }

  add(scenario: Scenario): void {
    const path = ['battles', this.campaign.battles.length];
    if (this.campaign.battles.length >= MOST_BATTLES)
      return this.session.messages.say(`A campaign has at most ${MOST_BATTLES} battles.`);
    const fitted = fitToCampaign(this.campaign, scenario);
    this.edit(path, (campaign) => addBattle(campaign, fitted));
    this.reveal(path);
  }

  /** Opens a battle in the scenario editor, under the campaign's rules. */
  async lend(at: number): Promise<void> {
    const { campaign, session } = this;
    const battle = campaign.battles[at];
    if (!battle) return;
    const loan = this.#loan;
    if (loan?.battle === battle.id && loan.draft === session.scenarios.open && this.changed)
      return session.scenarios.show();
    const { next: _next, absent: _absent, ...scenario } = battle;
    const { markers, counters, modifiers } = ownLists(campaign);
    const joined = checkRuleset(joinRules(campaign.ruleset, { markers, counters, modifiers }));
    const ruleset = joined.ok ? joined.value : campaign.ruleset;
    if (!(await session.scenarios.takeUp({ ...scenario, ruleset }))) return;
    const draft = session.scenarios.open;
    this.#loan = draft && { battle: battle.id, draft, seen: draft.value };
    session.messages.say('When you are done, go back to Campaign editor to use the changes.');
  }

  /** The battle whose scenario has been changed since it was lent, if there is one. */
  get changed(): CampaignDraft['battles'][number] | undefined {
    const loan = this.#loan;
    if (loan?.draft !== this.session.scenarios.open || loan.draft.value === loan.seen) return;
    return this.campaign.battles.find(({ id }) => id === loan.battle);
  }

  takeBack(): void {
    const [loan, battle] = [this.#loan, this.changed];
    if (!loan || !battle) return;
    const { checked } = loan.draft;
    if (!checked.ok)
      return this.session.messages.report('Mend the scenario first', checked.problems);
    const at = this.campaign.battles.indexOf(battle);
    const fitted = fitToCampaign(this.campaign, checked.value);
    this.edit(['battles', at], (campaign) => replaceBattle(campaign, at, fitted));
    loan.draft.keptElsewhere();
    this.catchUp();
  }

  catchUp(): void {
    this.#loan &&= { ...this.#loan, seen: this.#loan.draft.value };
  }

  async play(): Promise<void> {
    const { checked } = this.draft;
    if (checked.ok) return this.session.battles.startCampaign(checked.value);
    const advice = 'You can still save it as it is.';
    this.session.messages.report('Mend the campaign to play it', checked.problems, advice);
  }
}

const editors = new WeakMap<Draft<'campaign'>, Editor>();

/** Outlasts the screen, so that an author comes back from a scenario to the same place. */
export function editorOf(session: EditorSession, draft: Draft<'campaign'>): Editor {
  const editor = editors.get(draft) ?? new Editor(session, draft);
  editors.set(draft, editor);
  return editor;
}
