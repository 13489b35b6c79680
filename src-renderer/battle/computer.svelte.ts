import { computerToAct, sideToDecide } from '#shared/battle/history/decisions';
import { redo } from '#shared/battle/history/history';
import { viewFor } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { decide } from '#shared/opponent/players';
import type { Game } from '../session/game.svelte';
import { Preference } from '../ui/preference.svelte';
import { isOutOfSight } from './fog';
import type { Rounds } from './rounds.svelte';

export const speed = new Preference('speed', ['normal', 'slow', 'fast']);

const MILLISECONDS_PER_ORDER = { slow: 3500, normal: 1400, fast: 150 };

/** Gives the computer's orders at a pace that can be followed. Make it inside a component. */
export class ComputerTurn {
  /** It waits for as long as `isHeld`, without being paused. */
  constructor(
    private readonly game: () => Game,
    private readonly rounds: Rounds,
    isHeld: () => boolean,
  ) {
    $effect(() => {
      if (!this.due || this.paused || isHeld()) return undefined;
      const { battle, latest } = this.game();
      // A pause with nothing to show for it would count out its hidden units.
      const timer = isOutOfSight(battle.state, latest)
        ? setTimeout(() => this.#stepUnnoticed())
        : setTimeout(() => this.#step(), MILLISECONDS_PER_ORDER[speed.value]);
      return () => clearTimeout(timer);
    });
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
    this.#step();
  }

  /** Whatever was about to be animated still is. */
  #stepUnnoticed(): void {
    const game = this.game();
    const { latest } = game;
    this.#step();
    if (game.latest !== latest) game.latest = [...latest, ...game.latest];
  }

  /** Replays the next order if the log has one, so that stepping never overwrites a game. */
  #step(): void {
    const game = this.game();
    const { battle } = game;
    const { state, cursor, log } = battle;
    const seat = computerToAct(state);
    const side = sideToDecide(state);
    if (!seat || side === null) return;
    if (game.canRedo) {
      const later = redo(battle);
      game.change(
        later,
        log.slice(cursor, later.cursor).flatMap(({ events }) => events),
      );
      return;
    }
    const action = decide(viewFor(side, state), seat, seededChance(seat.seed, cursor));
    if (!this.rounds.give(action, () => (this.paused = true))) this.paused = true;
  }
}
