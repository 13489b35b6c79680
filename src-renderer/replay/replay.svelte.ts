import { type Battle, seek } from '#shared/battle/history/history';
import type { BattleEvent } from '#shared/battle/state/events';
import { type Stop, onlookerOf, stopsSeenBy } from '#shared/present/report/episodes';
import { assertDefined } from '#shared/util/result';

/** A place in a battle's past. It moves through a copy, so the game itself is never touched. */
export class Replay {
  readonly stops: Stop[];
  /** The battle as it stood at the present stop. */
  battle: Battle;
  at = $state(0);
  /** What the last step forward brought about, for animation. A jump leaves it empty. */
  latest = $state.raw<BattleEvent[]>([]);
  playing = $state(false);

  constructor(whole: Battle) {
    this.stops = stopsSeenBy(whole, onlookerOf(whole.state));
    this.battle = $state.raw(seek(whole, this.stops[0]?.cursor ?? whole.cursor));
  }

  get last(): number {
    return this.stops.length - 1;
  }

  /** The first stop of each turn. */
  get turnStarts(): { turn: number; at: number }[] {
    return this.stops.flatMap(({ turn }, at) =>
      turn === this.stops[at - 1]?.turn ? [] : { turn, at },
    );
  }

  /** The first stop by which the log's cursor has reached `cursor`. */
  stopAt(cursor: number): number {
    return this.stops.findIndex((stop) => stop.cursor >= cursor);
  }

  /** A move made by hand, which also pauses. */
  goTo(at: number): void {
    this.playing = false;
    this.#move(at);
  }

  nextTurn(): void {
    this.goTo(this.turnStarts.find(({ at }) => at > this.at)?.at ?? this.last);
  }

  previousTurn(): void {
    this.goTo(this.turnStarts.findLast(({ at }) => at < this.at)?.at ?? 0);
  }

  toggle(): void {
    if (this.playing) return this.goTo(this.at);
    if (this.at === this.last) this.#move(0);
    this.playing = this.at < this.last;
  }

  /** One step of automatic play, which pauses at the end. */
  advance(): void {
    this.#move(this.at + 1);
    this.playing &&= this.at < this.last;
  }

  #move(wanted: number): void {
    const at = Math.max(0, Math.min(this.last, wanted));
    if (at === this.at) return;
    const { cursor, events } = assertDefined(this.stops[at], 'a stop');
    this.latest = at === this.at + 1 ? events : [];
    this.battle = seek(this.battle, cursor);
    this.at = at;
  }
}
