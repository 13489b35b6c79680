import { computerToAct } from '#shared/battle/history/decisions';
import { redo, type Battle } from '#shared/battle/history/history';
import type { Action } from '#shared/battle/state/actions';
import type { Game } from '../session/game.svelte';
import { Preference } from '../ui/preference.svelte';
import { hasAnimation, missedOf } from './fog';
import type { Rounds } from './rounds.svelte';
import { Thinker } from './thinker';

export const speed = new Preference('speed', ['normal', 'slow', 'fast']);

const MILLISECONDS_PER_ORDER = { slow: 3500, normal: 1400, fast: 150 };

/** Gives the computer's orders at a pace that can be followed. Make it inside a component. */
export class ComputerTurn {
  readonly #thinker = new Thinker();
  /** The position in which Step was pressed, until that step has been taken. */
  #stepFrom = $state.raw<Battle | null>(null);
  /** The last position in which it tried to act. It does not try there again while paused. */
  #tried: Battle | null = null;

  /** It waits for as long as `isHeld`, without being paused. */
  constructor(
    private readonly game: () => Game,
    private readonly rounds: Rounds,
    isHeld: () => boolean,
  ) {
    $effect(() => {
      if (!this.due || isHeld()) return undefined;
      const { battle, latest } = this.game();
      // A pause with nothing to show for it would count out its hidden units.
      const missed = missedOf(battle.state, latest);
      const isAtOnce = this.#stepFrom === battle || (missed !== null && this.#tried !== battle);
      if (this.paused && !isAtOnce) return undefined;
      const step = missed === 'called' ? this.#stepUnnoticed : this.#step;
      return this.#afterThinking(isAtOnce ? 0 : MILLISECONDS_PER_ORDER[speed.value], step);
    });
    $effect(() => () => this.#thinker.dismiss());
  }

  get paused(): boolean {
    return this.game().paused;
  }

  set paused(paused: boolean) {
    this.game().paused = paused;
  }

  get due(): boolean {
    return computerToAct(this.game().battle.state) !== null;
  }

  stepOnce(): void {
    this.paused = true;
    if (this.due) this.#stepFrom = this.game().battle;
  }

  /**
   * It thinks while it waits, and acts when both are done. Gives the means to call that off, as
   * Undo must. An order that the log has already is replayed, so that stepping never overwrites a game.
   */
  #afterThinking(milliseconds: number, step: (action: Action | 'redo') => void): () => void {
    const { battle, canRedo } = this.game();
    let isWanted = true;
    const decision = canRedo ? ('redo' as const) : this.#thinker.decide(battle);
    const pause = new Promise((resolve) => setTimeout(resolve, milliseconds));
    const isDue = (): boolean => {
      if (isWanted) [this.#tried, this.#stepFrom] = [battle, null];
      return isWanted;
    };
    void Promise.all([decision, pause]).then(
      ([action]) => isDue() && step(action),
      (error: unknown) => {
        if (!isDue()) return;
        this.#thinker.dismiss();
        this.paused = true;
        throw error;
      },
    );
    return () => (isWanted = false);
  }

  /** Whatever was being animated still is. */
  readonly #stepUnnoticed = (action: Action | 'redo'): void => {
    const game = this.game();
    const { latest } = game;
    this.#step(action);
    if (game.latest === latest) return;
    const isSeen = hasAnimation(game.battle.state, game.latest);
    game.latest = isSeen ? [...latest, ...game.latest] : latest;
  };

  readonly #step = (action: Action | 'redo'): void => {
    const game = this.game();
    if (action === 'redo') {
      const { cursor, log } = game.battle;
      const later = redo(game.battle);
      game.change(
        later,
        log.slice(cursor, later.cursor).flatMap(({ events }) => events),
      );
    } else if (!this.rounds.give(action, () => (this.paused = true))) this.paused = true;
  };
}
