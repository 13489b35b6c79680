import { hasBoard } from '#shared/battle/battlefield/battlefields';
import { type Battle, canUndo, startBattle, startUmpiring } from '#shared/battle/history/history';
import { branch, rematch } from '#shared/battle/history/rematch';
import { makeDocument } from '#shared/files/document';
import type { RecentFile } from '#shared/host';
import { isDocumentName } from '#shared/hostRules';
import type { Campaign } from '#shared/rules/schema/campaign';
import type { Scenario } from '#shared/rules/schema/scenario';
import type { Seats } from '#shared/rules/schema/seat';
import type { Side } from '#shared/rules/schema/side';
import type { Services } from './files';
import { Game, diceSource, freshSeed, timedFileName } from './game.svelte';
import { NO_FILE, type WorkFile } from './openDocument.svelte';
import type { Screen, Screens } from './screens.svelte';
import { Shelf } from './shelf.svelte';

/** The battle on the table, and the ways in which another takes its place. */
export class Battles extends Shelf<'battle', Game> {
  /** The replay on show, which the player screen follows in place of the game. */
  replayed = $state.raw<Pick<Game, 'battle' | 'latest'> | null>(null);
  /** The last run crashed, and no battle has been begun or opened since. */
  afterCrash = $state(false);
  /** Games that are being put away, so that a second click does not keep one twice. */
  readonly #leaving = new WeakSet<Game>();

  constructor(services: Services, screens: Screens) {
    super(services, screens, 'battle');
  }

  /** The battle, if it is one with no board. */
  get umpired(): Game | null {
    return this.open && !this.inCamp && !hasBoard(this.open.battle.state) ? this.open : null;
  }

  /** What is open is a campaign, between two of its battles. */
  get inCamp(): boolean {
    return this.open?.battle.state.campaign?.stage === 'camp';
  }

  override get isOnShow(): boolean {
    return super.isOnShow || this.screens.current === 'campaign';
  }

  get screen(): Screen {
    if (this.inCamp) return 'campaign';
    return this.umpired ? 'umpire' : 'battle';
  }

  protected make(battle: Battle, file: WorkFile): Game {
    return new Game(this.services, battle, file);
  }

  override async takeUp(battle: Battle, file?: WorkFile): Promise<boolean> {
    if (!(await super.takeUp(battle, file))) return false;
    this.afterCrash = false;
    this.screens.playtested = null;
    return true;
  }

  play(scenario: Scenario, seats?: Seats): Promise<boolean> {
    return this.takeUp(startBattle(scenario, freshSeed(), { then: diceSource.value }, seats));
  }

  umpire(scenario: Scenario): Promise<boolean> {
    return this.takeUp(startUmpiring(scenario, freshSeed(), { then: diceSource.value }));
  }

  async startCampaign(campaign: Campaign): Promise<void> {
    const { makeCamp } = await import('#shared/campaign/camp');
    await this.takeUp(makeCamp(campaign, [], freshSeed()));
  }

  /** Goes on to a campaign's next stage, which is saved to the same file as the last. */
  async goOn(game: Game, next: Battle): Promise<boolean> {
    if (game !== this.open) return this.takeUp(next, { ...NO_FILE, unsaved: true });
    this.succeed(game, next);
    return true;
  }

  /** A campaign remembers only how a battle went, so the battle is first kept in a file of its own. */
  async makeCamp(game: Game): Promise<void> {
    if (this.#leaving.has(game)) return;
    this.#leaving.add(game);
    try {
      const { battle } = game;
      const { campAfter } = await import('#shared/campaign/march');
      const { name } = battle.state.setting;
      const kept = await this.#keepCopy(battle, timedFileName(name));
      if (!kept || !(await this.goOn(game, campAfter(battle, freshSeed())))) return;
      this.services.messages.say(`The battle is kept in ${kept.folder} as ${kept.name}.`);
    } finally {
      this.#leaving.delete(game);
    }
  }

  /** Keeps the game, and lays the table out afresh. */
  async startNextGroup(game: Game): Promise<void> {
    const next = rematch(game.battle, freshSeed(), { then: diceSource.value });
    await this.#keepAndReplace(game, next, 'Ready for the next group.');
  }

  /**
   * Keeps the game, and plays on with new dice from `past`, a point in its log. The user takes
   * `side` from the computer. A game left to two computers waits to be started.
   */
  async startBranch(game: Game, past: Battle, side: Side | null = null): Promise<void> {
    const next = branch(past, past.cursor, freshSeed());
    const begun = await this.#keepAndReplace(
      game,
      next,
      `A new game from turn ${next.state.turn}.`,
    );
    if (!begun) return;
    if (side !== null) begun.act({ type: 'seat', side, seat: null });
    begun.paused = !begun.battle.state.seats.includes(null);
  }

  /** Gives the new game, or `null` if the old one is still on the table. */
  async #keepAndReplace(game: Game, next: Battle, news: string): Promise<Game | null> {
    if (this.#leaving.has(game)) return null;
    this.#leaving.add(game);
    try {
      const where = await this.#keep(game);
      const file = { ...NO_FILE, unsaved: canUndo(next) };
      if (where === null || !(await this.takeUp(next, file))) return null;
      this.services.messages.say(`${news} ${where}`.trim());
      return this.open;
    } finally {
      this.#leaving.delete(game);
    }
  }

  /** Sees that the game is in a file, and says where. `null` when the user has been told why not. */
  async #keep(game: Game): Promise<string | null> {
    game.confirmMove();
    const { battle, newFileName: suggestedName } = game;
    if (!game.unsaved && isDocumentName(game.name)) return `The last game is in ${game.name}.`;
    if (!game.unsaved && !canUndo(battle)) return '';
    const kept = await this.#keepCopy(battle, suggestedName);
    if (!kept) return null;
    game.savedAs(kept, { battle, move: null });
    return `The last game is kept in ${kept.folder} as ${kept.name}.`;
  }

  async #keepCopy(battle: Battle, suggestedName: string): Promise<RecentFile | null> {
    const { host, messages } = this.services;
    const text = makeDocument({ kind: 'battle', battle });
    const kept = text.ok ? await host.keep({ suggestedName, text: text.value }) : text;
    if (!kept.ok) {
      const comfort = 'It is still open. Use Save as to try another place.';
      messages.report('Could not keep the game', kept.problems, comfort);
      return null;
    }
    return kept.value;
  }
}
