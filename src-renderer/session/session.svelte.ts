import { type Battle, startBattle, startUmpiring } from '#shared/battle/history/history';
import { hasBoard } from '#shared/battle/state/units';
import { fightWarnings } from '#shared/combat/warnings';
import type { RulesetDraft } from '#shared/edit/rulesetDraft';
import { parseDocument } from '#shared/files/document';
import { RULESET_FORMAT, parseDraft } from '#shared/files/draft';
import { recoverBattle } from '#shared/files/journal';
import { shippedRulesets } from '#shared/files/shipped';
import { quickBattle } from '#shared/generate/quickBattle';
import type { Command, Host, HostMessage, OpenedFile } from '#shared/host';
import type { PrintKind, PrintSubject } from '#shared/print/job';
import type { SavedParty } from '#shared/rules/schema/party';
import type { Scenario } from '#shared/rules/schema/scenario';
import type { Seats } from '#shared/rules/schema/seat';
import { type Result, assertDefined, ok } from '#shared/util/result';
import { isDialogOpen } from '../ui/keys';
import { Messages } from '../ui/messages.svelte';
import { Draft, draftShelf } from './draft.svelte';
import { Game, type GameFile, diceSource } from './game.svelte';
import { type Muster, Mustering, type Quick } from './muster.svelte';
import type { OpenDocument } from './openDocument';
import { isPartyFile, readParty, shippedDungeon, takesParties } from './parties';
import type { Services } from './saving';
import { Drafting } from './scenarioDraft.svelte';
import { Shelf } from './shelf.svelte';
import { fieldOwnsUndo } from './shortcuts';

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
  readonly battles = new Shelf(this, 'battle', (generation) => {
    const found = recoverBattle(generation);
    if (!found.ok) return found;
    const { battle, meta, warnings } = found.value;
    return ok({ work: new Game(this, battle, { handle: null, ...meta }), warnings });
  });
  readonly rulesets = draftShelf(this, RULESET_FORMAT);
  readonly drafting = new Drafting(this, () => this.show('scenario'));
  readonly mustering = new Mustering();
  /** A saved party that has been opened, and has yet to be given a place. */
  arriving = $state.raw<SavedParty | null>(null);
  /** The replay on show, which the player screen follows in place of the game. */
  replayed = $state.raw<Pick<Game, 'battle' | 'latest'> | null>(null);
  /** The scenario whose playtest is on show. */
  playtested = $state.raw<Scenario | null>(null);
  /** The scenario that was last playtested, so that the user can go back to its findings. */
  lastPlaytested = $state.raw<Scenario | null>(null);
  /** What another screen, or a file, last handed to the Print screen. */
  toPrint = $state.raw<PrintSubject | null>(null);
  /** The key of what the Print screen prints from: at first, the screen that led to it. */
  printSource = $state('');
  printKind = $state<PrintKind>('reference');
  crashed = $state(false);
  keysShown = $state(false);
  #started: Promise<unknown> = Promise.resolve();

  constructor(readonly host: Host) {}

  get game(): Game | null {
    return this.battles.open;
  }

  /** The ruleset in the Workshop. */
  get rules(): Draft<RulesetDraft> | null {
    return this.rulesets.open;
  }

  get mustered(): Muster | null {
    return this.mustering.current;
  }

  /** The battle, if it is one with no board. */
  get umpired(): Game | null {
    return this.game && !hasBoard(this.game.battle.state) ? this.game : null;
  }

  /** What Save and Undo act upon. */
  get current(): OpenDocument | null {
    if (this.screen === 'workshop') return this.rules;
    if (this.screen === 'scenario') return this.drafting.draft;
    if (this.screen === 'umpire') return this.umpired;
    return this.screen === 'battle' ? this.game : null;
  }

  get unsavedWork(): OpenDocument[] {
    return this.#shelves.flatMap<OpenDocument>(({ atRisk }) => atRisk);
  }

  get #shelves(): [Shelf<Game>, Shelf<Draft<RulesetDraft>>, Drafting['shelf']] {
    return [this.battles, this.rulesets, this.drafting.shelf];
  }

  async start(): Promise<void> {
    const started = this.host.start((message) => void this.#receive(message));
    this.#started = started;
    const recovered = this.findLostWork();
    const { crashed } = await started;
    this.crashed = crashed;
    await recovered;
    if (crashed && (await this.rulesets.offerRecovery())) this.show('workshop');
    if (crashed && (await this.drafting.shelf.offerRecovery())) this.show('scenario');
  }

  /** Looks for the autosaves of windows and tabs that have gone. */
  async findLostWork(): Promise<void> {
    await Promise.all(this.#shelves.map((shelf) => shelf.recover(this.#started)));
    // The user may have gone to its screen meanwhile.
    this.#wakeCurrent();
  }

  show(screen: Screen): void {
    if (screen === 'print' && !['home', 'print'].includes(this.screen))
      this.printSource = this.screen === 'umpire' ? 'battle' : this.screen;
    const inPlay = this.umpired ? 'umpire' : 'battle';
    this.screen = screen === 'battle' ? inPlay : screen;
    this.#wakeCurrent();
    if (screen === 'home') void this.findLostWork();
  }

  /** Opens the Print screen on a scenario, a battle, a ruleset or one table. */
  print(subject: PrintSubject, kind = this.printKind): void {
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
  muster(scenario: Scenario, quick?: Quick): void {
    if (scenario.lesson) {
      const warnings = fightWarnings(scenario.ruleset);
      if (warnings.length > 0) this.messages.report('Check these rules', warnings);
      return void this.play(scenario);
    }
    this.mustering.offer(scenario, quick);
    this.show('muster');
  }

  quickBattle(
    ruleset = assertDefined(shippedRulesets()[0], 'a ruleset'),
    seed = freshSeed() % 100_000,
  ): void {
    const made = quickBattle(ruleset, seed);
    if (made.ok) this.muster(made.value, { ruleset, seed });
    else this.messages.report('Could not make a quick battle', made.problems);
  }

  play(scenario: Scenario, seats?: Seats): Promise<boolean> {
    const battle = startBattle(scenario, freshSeed(), { then: diceSource.value }, seats);
    return this.takeUp(battle, NO_FILE);
  }

  umpire(scenario: Scenario): Promise<boolean> {
    return this.takeUp(startUmpiring(scenario, freshSeed(), { then: diceSource.value }), NO_FILE);
  }

  /** Puts a battle on the table in place of the one there. Whether it did: the user may object. */
  async takeUp(battle: Battle, file: GameFile): Promise<boolean> {
    if (!(await this.battles.replace(() => new Game(this, battle, file)))) return false;
    this.crashed = false;
    this.playtested = null;
    this.show('battle');
    return true;
  }

  /** Puts a ruleset in the Workshop in place of the one that is there, unless the user objects. */
  async editRules(rules: RulesetDraft, file = NO_FILE): Promise<void> {
    const draft = (): Draft<RulesetDraft> => new Draft(this, RULESET_FORMAT, rules, file);
    if (await this.rulesets.replace(draft)) this.show('workshop');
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
        await this.takeUp(document.battle, file);
        return;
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

  #wakeCurrent(): void {
    this.#shelves.find(({ open }) => open === this.current)?.wake();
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
