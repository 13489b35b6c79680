import type { Facing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import { BLANK_TYPE, blankTypeOf } from '../../rules/blankBase';
import type { StrengthWord } from '../../rules/schema/effect';
import { joinsFreely } from '../../rules/schema/movement';
import { BARE_NUMBERS, type Order } from '../../rules/schema/order';
import { standingMembers, type Member } from '../../rules/schema/party';
import type { Marker } from '../../rules/schema/ruleset';
import { WHEN_CALLED } from '../../rules/schema/scenario';
import type { Side } from '../../rules/schema/side';
import type { UnitType } from '../../rules/schema/unitType';
import { strengthOf } from '../../rules/strength';
import { byId } from '../../util/lists';
import { lastValue } from '../../util/memoize';
import { assertDefined } from '../../util/result';
import type { Plot, Situation, Unit } from './state';

/** What a unit's counter counts. */
export function strengthWord({ units, ruleset }: Situation, id: string): StrengthWord {
  return units[id]?.party ? 'HP' : strengthOf(ruleset).word;
}

export function isStanding(unit: Unit): boolean {
  return unit.sp > 0;
}

/** Standing, and neither still on its way nor gone by an edge. */
export function isPresent(unit: Unit): boolean {
  return isStanding(unit) && unit.arrival === null && !unit.exited;
}

/** On the table, and neither done with its action nor told to hold. */
export function isFree(unit: Unit): boolean {
  return !unit.acted && !unit.held && isPresent(unit);
}

/** It has an extra move to make, as part of the order that it has had. */
export function isMovingOn(unit: Unit): boolean {
  return unit.onward?.is === 'moving' && !unit.acted;
}

/** It has no turn of arrival, and is no part of its army unless it is called. */
export function waitsForCall({ arrival }: Unit): boolean {
  return arrival?.turn === WHEN_CALLED;
}

/** It has moved or held in its side's present go, and may still join a friend's attack. */
export function isWaitingToJoin({ acting }: Situation, unit: Unit): boolean {
  return unit.mayJoin !== undefined && unit.side === acting && isPresent(unit);
}

/** It has been on the table, so both sides know of it. */
export function hasComeOn({ arrival, neverCame }: Unit): boolean {
  return arrival === null && !neverCame;
}

/** Both sides know what it is. */
export function isKnown(unit: Unit): boolean {
  return hasComeOn(unit) && !unit.concealed;
}

/** For an id that comes from outside, and may name no unit. */
export function findUnit({ units }: Situation, id: string): Unit | undefined {
  return Object.hasOwn(units, id) ? units[id] : undefined;
}

export function unitById(view: Situation, id: string): Unit {
  return view.units[id] ?? assertDefined<Unit>(null, `a unit with the id "${id}"`);
}

/** For sorting: an order that is the same however the units are stored, and in any locale. */
export function byUnitId(a: { id: string }, b: { id: string }): number {
  return Number(a.id > b.id) - Number(a.id < b.id);
}

/** In order of id. */
export function presentUnits(view: Situation): Unit[] {
  return Object.values(view.units).filter(isPresent).sort(byUnitId);
}

/** In order of unit id, and without the orders of any unit that has fallen since it declared. */
export function liveOrders(view: Situation, orders: readonly Order[]): Order[] {
  return orders
    .filter(({ unit }) => unit === BARE_NUMBERS || isPresent(unitById(view, unit)))
    .sort((a, b) => byUnitId({ id: a.unit }, { id: b.unit }));
}

export function typeOf(
  { ruleset }: Pick<Situation, 'ruleset'>,
  { type }: Pick<Unit, 'type'>,
): UnitType {
  if (type === BLANK_TYPE) return blankTypeOf(ruleset);
  return byId(ruleset.unitTypes, type);
}

/** A dummy, or whatever lies under an enemy's blank base. It adds nothing to an army or to a fight. */
export function isBareBase({ type }: Unit): boolean {
  return type === BLANK_TYPE;
}

/** The id that its scenario knows it by. */
export function placementOf({ placedAs, id }: Unit): string {
  return placedAs ?? id;
}

/** A unit with Move 0, such as a fort, is blocked whatever lies behind it. */
export function canFallBack(view: Situation, unit: Unit): boolean {
  return typeOf(view, unit).move > 0;
}

/** Whether it is of those, such as commanders, that may join a friend's square and take no room. */
export function isJoiner(view: Pick<Situation, 'ruleset'>, unit: Unit): boolean {
  const { movement } = view.ruleset;
  return movement.joins !== null && joinsFreely(movement, typeOf(view, unit).traits);
}

/** The way that it faces or, under rules with no facing, its army's line of advance. */
export function frontOf({ ruleset, board, setting }: Situation, { side, facing }: Unit): Facing {
  return ruleset.movement.facing ? facing : gridOf(board).facingFrom(setting.sides[side].edge);
}

/** The way that it falls back when it has no enemy to fall back from. */
export function straightBack(view: Situation, unit: Unit): Facing {
  return gridOf(view.board).opposite(frontOf(view, unit));
}

/** A party acts together, at the pace of the slowest member still standing. */
export function initiativeOf(view: Situation, unit: Unit): number {
  // Its place in the turn would give it away.
  if (unit.concealed === 'blank') return blankTypeOf(view.ruleset).initiative;
  if (unit.initiative !== undefined) return unit.initiative;
  const { initiative } = typeOf(view, unit);
  const members = unit.party ? standingMembers(unit.party) : [];
  if (members.length === 0) return initiative;
  return Math.min(...members.map((member) => member.initiative ?? initiative));
}

export function markersOf(view: Situation, unit: Unit): Marker[] {
  return unit.markers.map((id) => byId(view.ruleset.markers, id));
}

const armiesIn = lastValue((units: Situation['units']) => {
  const armies: [Unit[], Unit[]] = [[], []];
  for (const unit of Object.values(units)) if (!unit.removed) armies[unit.side].push(unit);
  return armies;
});

/** All of a side's units, fallen ones included. */
export function armyOf(view: Situation, side: Side): readonly Unit[] {
  return armiesIn(view.units)[side];
}

/**
 * A type with no level takes the highest in its army, or `null` if there is none. Reinforcements
 * and concealed units count once they are seen, since the dice would otherwise give them away.
 */
export function levelOf(view: Situation, unit: Unit): number | null {
  const own = typeOf(view, unit).level;
  if (own !== null) return own;
  let highest: number | null = null;
  for (const friend of armyOf(view, unit.side)) {
    const level = isKnown(friend) || !isKnown(unit) ? typeOf(view, friend).level : null;
    if (level !== null) highest = Math.max(level, highest ?? level);
  }
  return highest;
}

/** The id of the gun that planned some fire; `null` for off-board fire. */
export function gunOf({ source }: Plot): string | null {
  return source.kind === 'gun' ? source.unit : null;
}

export function sideName(view: Situation, side: Side): string {
  return view.setting.sides[side].name;
}

export function memberOf({ party }: Unit, member: string): Member | undefined {
  return party?.members.find((one) => one.id === member);
}
