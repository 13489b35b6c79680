import { type Battle, startBattle } from '#shared/battle/history';
import { parseDocument } from '#shared/files/document';
import { recoverBattle } from '#shared/files/journal';
import { shippedRulesets } from '#shared/files/shipped';
import type { Command, Host, HostMessage, OpenedFile } from '#shared/host';
import type { Scenario } from '#shared/model/scenario';
import type { Seats } from '#shared/model/seat';
import { quickBattle } from '#shared/opponent/quick/quickBattle';
import { type Result, known } from '#shared/result';
import { isDialogOpen, undoesTyping } from '../ui/keys';
import { Messages } from '../ui/messages.svelte';
import { recoverNewest } from './autosave';
import { Game, type GameFile, diceSource } from './game.svelte';
import type { Muster } from './muster';
import { type Services, mayReplace } from './saving';
import type { Workpiece } from './workpiece';

export type Screen = 'home' | 'muster' | 'battle';

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** Everything that is open in the window, and the commands common to every screen. */
export class Session implements Services {
  readonly messages = new Messages();
  screen = $state<Screen>('home');
  game = $state.raw<Game | null>(null);
  mustered = $state.raw<Muster | null>(null);
  /** The scenario whose playtest is on show. */
  playtested = $state.raw<Scenario | null>(null);
  /** The battle came from the autosave and has not been resumed, so closing would lose nothing. */
  dormant = $state(false);
  crashed = $state(false);
  keysShown = $state(false);
  /** Files wait for this, so that none replaces an autosave that has yet to be offered. */
  #recovered: Promise<void> = Promise.resolve();

  constructor(readonly host: Host) {}

  /** What Save and Undo act upon. */
  get current(): Workpiece | null {
    return this.screen === 'battle' ? this.game : null;
  }

  get unsavedWork(): Workpiece[] {
    return this.game?.unsaved && !this.dormant ? [this.game] : [];
  }

  async start(): Promise<void> {
    this.#recovered = this.#recover();
    const { crashed } = await this.host.start((message) => void this.#receive(message));
    this.crashed = crashed;
  }

  show(screen: Screen): void {
    this.screen = screen;
    if (screen === 'battle') this.dormant = false;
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
    await this.takeUp(battle, { handle: null, fileName: null, unsaved: false });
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

  async open(opened: Result<OpenedFile | null>): Promise<void> {
    const comfort = 'The file, and anything that you have open, are unchanged.';
    if (!opened.ok)
      return this.messages.report('Could not open the file', opened.problems, comfort);
    if (!opened.value) return;
    const { handle, name, bytes } = opened.value;
    const parsed = parseDocument(bytes);
    if (!parsed.ok) return this.messages.report(`Could not open ${name}`, parsed.problems, comfort);

    const { document, warnings } = parsed.value;
    if (warnings.length > 0) this.messages.report(`About ${name}`, warnings);
    switch (document.kind) {
      case 'battle':
        return this.takeUp(document.battle, { handle, fileName: name, unsaved: false });
      case 'scenario':
        return this.muster(document.scenario);
      case 'ruleset':
        return this.messages.say(`${name} holds only a ruleset. Open a scenario or a battle.`);
    }
  }

  async #recover(): Promise<void> {
    const found = await recoverNewest(this, 'battle', recoverBattle);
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
    if ((command === 'undo' || command === 'redo') && undoesTyping(document.activeElement)) {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else reaches a field's own history
      document.execCommand(command);
    } else if (!isDialogOpen()) {
      await this.command(command);
    }
  }
}
