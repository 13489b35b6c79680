import { type Battle, startBattle, startUmpiring } from '#shared/battle/history';
import { hasBoard } from '#shared/battle/units';
import type { RulesetDraft } from '#shared/edit/rulesetDraft';
import { parseDocument } from '#shared/files/document';
import { RULESET_FORMAT, parseDraft } from '#shared/files/draft';
import { recoverBattle } from '#shared/files/journal';
import { shippedRulesets } from '#shared/files/shipped';
import type { Command, Host, HostMessage, OpenedFile } from '#shared/host';
import type { SavedParty } from '#shared/model/party';
import type { Scenario } from '#shared/model/scenario';
import type { Seats } from '#shared/model/seat';
import { quickBattle } from '#shared/opponent/quick/quickBattle';
import type { PrintKind, Subject } from '#shared/print/job';
import { type Result, known } from '#shared/result';
import { isDialogOpen } from '../ui/keys';
import { Messages } from '../ui/messages.svelte';
import { recoverNewest } from './autosave';
import { Draft } from './draft.svelte';
import { Game, type GameFile, diceSource } from './game.svelte';
import type { Muster } from './muster';
import { isPartyFile, readParty, shippedDungeon, takesParties } from './parties';
import { type Services, mayReplace } from './saving';
import { Drafting } from './scenarioDraft.svelte';
import { fieldOwnsUndo } from './shortcuts';
import type { Workpiece } from './workpiece';

export type Screen =
  'home' | 'muster' | 'battle' | 'umpire' | 'replay' | 'report' | 'workshop' | 'scenario' | 'print';

const NO_FILE: GameFile = { handle: null, fileName: null, unsaved: false };

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** Everything that is open in the window, and the commands common to every screen. */
export class Session implements Services {
  readonly messages = new Messages();
  screen = $state<Screen>('home');
  game = $state.raw<Game | null>(null);
  /** The ruleset in the Workshop. */
  rules = $state.raw<Draft<RulesetDraft> | null>(null);
  readonly drafting = new Drafting(this, () => this.show('scenario'));
  mustered = $state.raw<Muster | null>(null);
  /** A saved party that has been opened, and has yet to be given a place. */
  arriving = $state.raw<SavedParty | null>(null);
  /** The replay on show, which the player screen follows in place of the game. */
  replayed = $state.raw<Pick<Game, 'battle' | 'latest'> | null>(null);
  /** The scenario whose playtest is on show. */
  playtested = $state.raw<Scenario | null>(null);
  /** What another screen, or a file, last handed to the Print screen. */
  toPrint = $state.raw<Subject | null>(null);
  /** The key of what the Print screen prints from: at first, the screen that led to it. */
  printSource = $state('');
  printKind = $state<PrintKind>('reference');
  /** The battle came from the autosave and has not been resumed, so closing would lose nothing. */
  dormant = $state(false);
  crashed = $state(false);
  keysShown = $state(false);
  /** Files wait for this, so that none replaces an autosave that has yet to be offered. */
  #recovered: Promise<void> = Promise.resolve();

  constructor(readonly host: Host) {}

  /** The battle, if it is one with no board. */
  get umpired(): Game | null {
    return this.game && !hasBoard(this.game.battle.state) ? this.game : null;
  }

  /** What Save and Undo act upon. */
  get current(): Workpiece | null {
    if (this.screen === 'workshop') return this.rules;
    if (this.screen === 'scenario') return this.drafting.draft;
    if (this.screen === 'umpire') return this.umpired;
    return this.screen === 'battle' ? this.game : null;
  }

  get unsavedWork(): Workpiece[] {
    const drafts = [this.rules, this.drafting.draft].filter((draft) => !draft?.dormant);
    const awake = [this.dormant ? null : this.game, ...drafts];
    return awake.filter((work) => work !== null).filter(({ unsaved }) => unsaved);
  }

  async start(): Promise<void> {
    this.#recovered = this.#recover();
    const { crashed } = await this.host.start((message) => void this.#receive(message));
    this.crashed = crashed;
    await this.#recovered;
    if (crashed && (await this.rules?.offerRecovery())) this.show('workshop');
    if (crashed && (await this.drafting.draft?.offerRecovery())) this.show('scenario');
  }

  show(screen: Screen): void {
    if (screen === 'print' && !['home', 'print'].includes(this.screen))
      this.printSource = this.screen === 'umpire' ? 'battle' : this.screen;
    const inPlay = this.umpired ? 'umpire' : 'battle';
    this.screen = screen === 'battle' ? inPlay : screen;
    if (this.screen === inPlay) this.dormant = false;
    if (screen === 'workshop' && this.rules) this.rules.dormant = false;
    if (screen === 'scenario' && this.drafting.draft) this.drafting.draft.dormant = false;
  }

  /** Opens the Print screen on a scenario, a battle, a ruleset or one table. */
  print(subject: Subject, kind = this.printKind): void {
    this.printKind = kind;
    this.toPrint = subject;
    this.show('print');
    this.printSource = 'handed';
  }

  async command(command: Command): Promise<void> {
    if (command === 'home') this.show('home');
    else if (command === 'keys') this.keysShown = true;
    else if (command === 'open') await this.open(await this.host.open());
    else if (command === 'undo' || command === 'redo') this.current?.[command]();
    else await this.current?.save(command === 'saveAs');
  }

  /** Offers a scenario for play: who commands, and where they deploy. A lesson just starts. */
  muster(scenario: Scenario, quick?: Muster['quick']): void {
    if (scenario.lesson) return void this.play(scenario);
    this.mustered = { scenario, quick };
    this.show('muster');
  }

  quickBattle(
    ruleset = known(shippedRulesets()[0], 'a ruleset'),
    seed = freshSeed() % 100_000,
  ): void {
    const made = quickBattle(ruleset, seed);
    if (made.ok) this.muster(made.value, { ruleset, seed });
    else this.messages.report('Could not make a quick battle', made.problems);
  }

  async play(scenario: Scenario, seats?: Seats): Promise<void> {
    const battle = startBattle(scenario, freshSeed(), { then: diceSource.value }, seats);
    await this.takeUp(battle, NO_FILE);
  }

  async umpire(scenario: Scenario): Promise<void> {
    await this.takeUp(startUmpiring(scenario, freshSeed(), { then: diceSource.value }), NO_FILE);
  }

  /** Puts a battle on the table in place of the one that is there, unless the user objects. */
  async takeUp(battle: Battle, file: GameFile): Promise<void> {
    await this.#recovered;
    if (!(await mayReplace(this, this.game))) return;
    this.game = new Game(this, battle, file);
    this.game.autosave();
    this.crashed = false;
    this.playtested = null;
    this.show('battle');
  }

  /** Puts a ruleset in the Workshop in place of the one that is there, unless the user objects. */
  async editRules(rules: RulesetDraft, file = NO_FILE): Promise<void> {
    await this.#recovered;
    if (!(await mayReplace(this, this.rules))) return;
    this.rules = new Draft(this, RULESET_FORMAT, rules, file);
    this.rules.autosave();
    this.show('workshop');
  }

  async open(opened: Result<OpenedFile | null>): Promise<void> {
    const comfort = 'The file, and anything that you have open, are unchanged.';
    if (!opened.ok)
      return this.messages.report('Could not open the file', opened.problems, comfort);
    if (!opened.value) return;
    const { handle, name, bytes } = opened.value;
    const file = { handle, fileName: name, unsaved: false };
    const parsed = parseDocument(bytes);
    if (!parsed.ok && isPartyFile(opened.value)) return this.#welcome(opened.value);
    // Rules that cannot be played yet can still be worked on.
    const draft = parsed.ok ? null : parseDraft(RULESET_FORMAT, bytes);
    if (draft?.ok) {
      const { value, warnings } = draft.value;
      if (warnings.length > 0) this.messages.report(`About ${name}`, warnings);
      return this.editRules(value, file);
    }
    if (!parsed.ok && (await this.drafting.open(opened.value))) return;
    if (!parsed.ok) return this.messages.report(`Could not open ${name}`, parsed.problems, comfort);

    const { document, warnings } = parsed.value;
    if (warnings.length > 0) this.messages.report(`About ${name}`, warnings);
    switch (document.kind) {
      case 'battle':
        return this.takeUp(document.battle, file);
      case 'scenario':
        return this.muster(this.drafting.cameFrom(document.scenario, file));
      case 'ruleset':
        return this.editRules(document.ruleset, file);
    }
  }

  /** A party joins the battle or the muster on show if it can, and otherwise the shipped dungeon. */
  #welcome(file: OpenedFile): void {
    const party = readParty(this, file);
    if (!party) return;
    const battle = this.current === this.game ? this.game?.battle.state : undefined;
    const mustered = this.screen === 'muster' ? this.mustered?.scenario : undefined;
    const here = battle && !battle.verdict ? battle : mustered;
    if (!here || !takesParties(here.ruleset)) this.muster(shippedDungeon());
    this.arriving = party;
  }

  async #recover(): Promise<void> {
    const [found, rules] = await Promise.all([
      recoverNewest(this, 'battle', recoverBattle),
      Draft.recover(this, RULESET_FORMAT),
      this.drafting.recover(() => this.screen === 'scenario'),
    ]);
    if (rules) rules.dormant = this.screen !== 'workshop';
    this.rules = rules;
    if (!found) return;
    this.game = new Game(this, found.battle, { handle: null, ...found.meta });
    this.dormant = true;
  }

  async #receive(message: HostMessage): Promise<void> {
    if (message.type === 'opened') return this.open(message.file);
    if (message.type === 'command') return this.#menuCommand(message.command);
    for (const work of this.unsavedWork) if (!(await work.save())) return;
    return this.host.close();
  }

  async #menuCommand(command: Command): Promise<void> {
    if ((command === 'undo' || command === 'redo') && fieldOwnsUndo(document.activeElement)) {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else reaches a field's own history
      document.execCommand(command);
    } else if (!isDialogOpen()) {
      await this.command(command);
    }
  }
}
