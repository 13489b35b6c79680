import { setUp } from '#shared/battle/engine/setUp';
import { findPlaced, type Placed } from '#shared/battle/movement/ground';
import type { BattleState } from '#shared/battle/state/state';
import { placementOf } from '#shared/battle/state/units';
import { viewFor, type View, type Viewer } from '#shared/battle/view';
import type { UnitDraft } from '#shared/edit/scenario/draft';
import { dummyId, unitsAndDummies } from '#shared/edit/scenario/dummies';
import { canEnter, canShare, displacedBy, startersOn } from '#shared/edit/scenario/units';
import type { Square } from '#shared/grid/square';
import type { Dummy, Scenario } from '#shared/rules/schema/scenario';
import { SIDES, type Side } from '#shared/rules/schema/side';
import type { Choices, Gesture } from '../board/types';
import type { Muster } from '../session/muster.svelte';

/** By the id of a unit or a dummy. */
type Places = Partial<Record<string, Partial<Pick<Dummy, 'at' | 'facing'>>>>;

/** Moves a muster's units and dummies about within their zones before the battle. */
export class Deployment {
  selected = $state<string | null>(null);
  /** Of two people at one screen, the one who is looking at their concealed units. */
  peeker = $state<Side | null>(null);
  #hovered = $state<string>();
  readonly #state: BattleState;
  readonly view: View;
  readonly #muster: () => Muster;
  readonly #isMine: (side: Side) => boolean;

  constructor(muster: () => Muster, isMine: (side: Side) => boolean) {
    this.#muster = muster;
    this.#isMine = isMine;
    this.#state = $derived(setUp(this.scenario, 0));
    this.view = $derived(viewFor(this.#viewer, this.#state));
  }

  get scenario(): Scenario {
    return this.#muster().scenario;
  }

  /** With no person playing it shows nothing concealed, since the user may be half way through changing sides. */
  get #viewer(): Viewer {
    if (this.#state.sight === undefined) return 'public';
    const people = SIDES.filter(this.#isMine);
    return (people.length === 2 ? this.peeker : people[0]) ?? 'public';
  }

  /** The scenario's id for a base on the board. A blank base's own changes as it is moved about. */
  placingOf(base: string | undefined): string | undefined {
    const unit = this.#state.units[base ?? ''];
    if (!unit?.dummy) return unit && placementOf(unit);
    return dummyId(this.scenario.dummies?.findIndex(({ at }) => at === unit.at) ?? 0);
  }

  #basesOf(ids: readonly (string | undefined)[]): string[] {
    return Object.keys(this.view.units).filter((base) => ids.includes(this.placingOf(base)));
  }

  /** Those that the user may move: a person's, on the board, in view, and inside their side's zone. */
  get movable(): UnitDraft[] {
    const { scenario, view } = this;
    return unitsAndDummies(scenario).filter(
      ({ side, at, arrives, concealed }) =>
        this.#isMine(side) &&
        !arrives &&
        (!concealed || side === view.viewer) &&
        scenario.sides[side].zone.includes(at),
    );
  }

  get choices(): Choices {
    const draggable = this.#basesOf(this.movable.map(({ id }) => id));
    const unit = this.unit;
    const [selected] = this.#basesOf([unit?.id]);
    if (unit) return { draggable, selected, turnAt: unit.at, moves: this.#places(unit) };
    const sides = this.movable.map(({ side }) => side);
    const zones = this.scenario.sides.filter((_, side) => sides.some((mine) => mine === side));
    return { draggable, arc: zones.flatMap(({ zone }) => zone) };
  }

  /** The unit whose values are on show. */
  get shown(): Placed | undefined {
    return findPlaced(this.view, this.#basesOf([this.#hovered])[0] ?? '');
  }

  get isAsLaidOut(): boolean {
    const places = this.#firstPlaces();
    return unitsAndDummies(this.scenario).every(
      ({ id, at, facing }) => places[id]?.at === at && places[id].facing === facing,
    );
  }

  /** Puts the units back, and keeps any party brought in and the turn sequence. */
  reset(): void {
    this.#change(this.#firstPlaces());
  }

  #firstPlaces(): Places {
    return Object.fromEntries(
      unitsAndDummies(this.#muster().laidOut).map(({ id, at, facing }) => [id, { at, facing }]),
    );
  }

  get unit(): UnitDraft | undefined {
    return this.movable.find(({ id }) => id === this.selected);
  }

  gesture(gesture: Gesture): void {
    const unit = this.unit;
    if (gesture.type === 'lift') this.selected = this.placingOf(gesture.base) ?? null;
    else if (gesture.type === 'cancel') this.selected = null;
    else if (gesture.type === 'hover') this.#hovered = this.placingOf(gesture.base);
    else if (gesture.type === 'face') {
      const mayTurn = unit && this.scenario.ruleset.movement.facing;
      if (mayTurn) this.#change({ [unit.id]: { facing: gesture.facing } });
    } else if (gesture.type !== 'enter') {
      const hit = this.placingOf(gesture.type === 'drop' ? gesture.onto : gesture.base);
      if (unit && this.#places(unit).includes(gesture.square))
        this.#move(unit, gesture.square, hit);
      else if (gesture.type === 'drop' && gesture.square === unit?.at) this.selected = unit.id;
      else this.selected = hit === undefined || hit === unit?.id ? null : hit;
      if (gesture.type === 'pick' && this.selected) this.#hovered = this.selected;
    }
  }

  /** Without the hidden units that are not on show, whose squares are offered like any other. */
  get #seen(): Scenario {
    const { scenario, view } = this;
    const units = scenario.units.filter(
      ({ side, concealed }) => concealed !== 'hidden' || side === view.viewer,
    );
    return { ...scenario, units };
  }

  /** The friends that would change places with a unit, or `null` if it cannot go to the square. */
  #exchange(unit: UnitDraft, square: Square, onto?: string): { id: string }[] | null {
    const scenario = this.#seen;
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

  #places(unit: UnitDraft): Square[] {
    return this.scenario.sides[unit.side].zone.filter((square) => this.#exchange(unit, square));
  }

  #move(unit: UnitDraft, square: Square, onto: string | undefined): void {
    const others = this.#exchange(unit, square, onto) ?? this.#exchange(unit, square) ?? [];
    const swapped = Object.fromEntries(others.map(({ id }) => [id, { at: unit.at }]));
    this.#change({ ...swapped, [unit.id]: { at: square } });
    this.selected = null;
    this.#hovered = unit.id;
  }

  #change(changes: Places): void {
    const units = this.scenario.units.map((unit) => ({ ...unit, ...changes[unit.id] }));
    const dummies = this.scenario.dummies?.map((one, at) => ({ ...one, ...changes[dummyId(at)] }));
    this.#muster().scenario = { ...this.scenario, units, ...(dummies && { dummies }) };
  }
}
