import { setUp } from '#shared/battle/engine/setUp';
import { isClosedTo, placedUnit, unitAt, type Placed } from '#shared/battle/movement/ground';
import { viewFor, type View } from '#shared/battle/view';
import type { Square } from '#shared/grid/square';
import type { Placement, Scenario } from '#shared/rules/schema/scenario';
import type { Side } from '#shared/rules/schema/side';
import type { Choices, Gesture } from '../board/types';
import type { Muster } from '../session/muster.svelte';

/** Moves a muster's units about within their zones before the battle. */
export class Deployment {
  selected = $state<string | null>(null);
  #hovered = $state<Square | null>(null);
  readonly view: View;
  readonly #muster: () => Muster;
  readonly #isMine: (side: Side) => boolean;

  constructor(muster: () => Muster, isMine: (side: Side) => boolean) {
    this.#muster = muster;
    this.#isMine = isMine;
    this.view = $derived(viewFor('public', setUp(this.scenario, 0)));
  }

  get scenario(): Scenario {
    return this.#muster().scenario;
  }

  /** The units that the user may move: a person's, on the board, and inside their side's zone. */
  get movable(): Placement[] {
    const { units, sides } = this.scenario;
    return units.filter(
      ({ side, at, arrives }) => this.#isMine(side) && !arrives && sides[side].zone.includes(at),
    );
  }

  get choices(): Choices {
    const draggable = this.movable.map(({ id }) => id);
    const unit = this.unit;
    if (unit) return { draggable, selected: unit.id, turnAt: unit.at, moves: this.#places(unit) };
    const sides = this.movable.map(({ side }) => side);
    const zones = this.scenario.sides.filter((_, side) => sides.some((mine) => mine === side));
    return { draggable, arc: zones.flatMap(({ zone }) => zone) };
  }

  /** The unit whose values are on show. */
  get shown(): Placed | undefined {
    return unitAt(this.view, this.#hovered);
  }

  get isAsLaidOut(): boolean {
    const places = this.#firstPlaces();
    return this.scenario.units.every(
      ({ id, at, facing }) => places[id]?.at === at && places[id].facing === facing,
    );
  }

  /** Puts the units back, and keeps any party brought in and the turn sequence. */
  reset(): void {
    this.#change(this.#firstPlaces());
  }

  #firstPlaces(): Partial<Record<string, Partial<Placement>>> {
    return Object.fromEntries(
      this.#muster().laidOut.units.map(({ id, at, facing }) => [id, { at, facing }]),
    );
  }

  get unit(): Placement | undefined {
    return this.movable.find(({ id }) => id === this.selected);
  }

  gesture(gesture: Gesture): void {
    const unit = this.unit;
    if (gesture.type === 'lift') this.selected = gesture.base;
    else if (gesture.type === 'cancel') this.selected = null;
    else if (gesture.type === 'face')
      this.#change({ [unit?.id ?? '']: { facing: gesture.facing } });
    else if (gesture.type === 'hover') this.#hovered = gesture.square;
    else if (unit && this.#places(unit).includes(gesture.square)) this.#move(unit, gesture.square);
    else if (gesture.square === unit?.at) this.selected = gesture.type === 'drop' ? unit.id : null;
    else this.selected = unitAt(this.view, gesture.square)?.id ?? null;
  }

  /** A friend's square counts if the two can change places. */
  #places({ id, side, at }: Placement): Square[] {
    const { view } = this;
    return this.scenario.sides[side].zone.filter((square) => {
      const other = unitAt(view, square);
      if (square === at || isClosedTo(view, placedUnit(view, id), square)) return false;
      return !other || (other.side === side && !isClosedTo(view, other, at));
    });
  }

  #move(unit: Placement, square: Square): void {
    const other = unitAt(this.view, square);
    this.#change({ [unit.id]: { at: square }, ...(other && { [other.id]: { at: unit.at } }) });
    this.selected = null;
  }

  #change(changes: Partial<Record<string, Partial<Placement>>>): void {
    const units = this.scenario.units.map((unit) => ({ ...unit, ...changes[unit.id] }));
    this.#muster().scenario = { ...this.scenario, units };
  }
}
