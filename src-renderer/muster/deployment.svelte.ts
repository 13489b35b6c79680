import { setUp } from '#shared/battle/engine/setUp';
import { findPlaced, type Placed } from '#shared/battle/movement/ground';
import { viewFor, type View } from '#shared/battle/view';
import { canEnter, canShare, displacedBy, startersOn } from '#shared/edit/scenario/units';
import type { Square } from '#shared/grid/square';
import type { Placement, Scenario } from '#shared/rules/schema/scenario';
import type { Side } from '#shared/rules/schema/side';
import type { Choices, Gesture } from '../board/types';
import type { Muster } from '../session/muster.svelte';

/** Moves a muster's units about within their zones before the battle. */
export class Deployment {
  selected = $state<string | null>(null);
  #hovered = $state<string>();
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
    return this.#hovered === undefined ? undefined : findPlaced(this.view, this.#hovered);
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
    else if (gesture.type === 'hover') this.#hovered = gesture.base;
    else if (gesture.type === 'face') {
      const mayTurn = unit && this.scenario.ruleset.movement.facing;
      if (mayTurn) this.#change({ [unit.id]: { facing: gesture.facing } });
    } else if (gesture.type !== 'enter') {
      const hit = gesture.type === 'drop' ? gesture.onto : gesture.base;
      if (unit && this.#places(unit).includes(gesture.square))
        this.#move(unit, gesture.square, hit);
      else if (gesture.type === 'drop' && gesture.square === unit?.at) this.selected = unit.id;
      else this.selected = hit === undefined || hit === unit?.id ? null : hit;
      if (gesture.type === 'pick' && this.selected) this.#hovered = this.selected;
    }
  }

  /** The friends that would change places with a unit, or `null` if it cannot go to the square. */
  #exchange(unit: Placement, square: Square, onto?: string): { id: string }[] | null {
    const { scenario } = this;
    if (square === unit.at || !canEnter(scenario, unit, square)) return null;
    const others = displacedBy(scenario, unit, square, onto);
    const left = startersOn(scenario, unit.at).filter(({ id }) => id !== unit.id);
    const canSwap = others.every(
      (other) =>
        other.side === unit.side &&
        canEnter(scenario, other, unit.at) &&
        canShare(scenario, other, left),
    );
    return canSwap ? others : null;
  }

  #places(unit: Placement): Square[] {
    return this.scenario.sides[unit.side].zone.filter((square) => this.#exchange(unit, square));
  }

  #move(unit: Placement, square: Square, onto: string | undefined): void {
    const others = this.#exchange(unit, square, onto) ?? this.#exchange(unit, square) ?? [];
    const swapped = Object.fromEntries(others.map(({ id }) => [id, { at: unit.at }]));
    this.#change({ ...swapped, [unit.id]: { at: square } });
    this.selected = null;
    this.#hovered = unit.id;
  }

  #change(changes: Partial<Record<string, Partial<Placement>>>): void {
    const units = this.scenario.units.map((unit) => ({ ...unit, ...changes[unit.id] }));
    this.#muster().scenario = { ...this.scenario, units };
  }
}
