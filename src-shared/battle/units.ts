import { byId } from '../model/byId';
import type { Marker } from '../model/ruleset';
import type { Side } from '../model/side';
import type { UnitType } from '../model/unitType';
import { known } from '../result';
import type { BattleView, Unit } from './state';

export function spOf(unit: Unit): number {
  return unit.sp;
}

export function isStanding(unit: Unit): boolean {
  return spOf(unit) > 0;
}

/** Standing, and not still on its way. */
export function isPresent(unit: Unit): boolean {
  return isStanding(unit) && unit.arrival === null;
}

export function unitById(view: BattleView, id: string): Unit {
  return view.units[id] ?? known<Unit>(null, `a unit with the id "${id}"`);
}

/** For sorting: an order that is the same however the units are stored, and in any locale. */
export function byUnitId(a: { id: string }, b: { id: string }): number {
  return Number(a.id > b.id) - Number(a.id < b.id);
}

/** In order of id. */
export function presentUnits(view: BattleView): Unit[] {
  return Object.values(view.units).filter(isPresent).sort(byUnitId);
}

export function typeOf(view: BattleView, unit: Unit): UnitType {
  return byId(view.ruleset.unitTypes, unit.type);
}

export function initiativeOf(view: BattleView, unit: Unit): number {
  return typeOf(view, unit).initiative;
}

export function markersOf(view: BattleView, unit: Unit): Marker[] {
  return unit.markers.map((id) => byId(view.ruleset.markers, id));
}

/** All of a side's units, fallen ones included. */
export function armyOf(view: BattleView, side: Side): Unit[] {
  return Object.values(view.units).filter((unit) => unit.side === side);
}

/** `null` only in an army in which no type has a level. */
export function levelOf(view: BattleView, unit: Unit): number | null {
  const own = typeOf(view, unit).level;
  if (own !== null) return own;
  const levels = armyOf(view, unit.side).flatMap((friend) => typeOf(view, friend).level ?? []);
  return levels.length > 0 ? Math.max(...levels) : null;
}

export function sideName(view: BattleView, side: Side): string {
  return view.setting.sides[side].name;
}
