import type { ForceKind } from '../../rules/formulas/inputs';
import { commanderTrait } from '../../rules/schema/ruleset';
import { SIDES } from '../../rules/schema/side';
import type { Counter } from '../../rules/schema/values';
import { memoize } from '../../util/memoize';
import { possessive } from '../../util/words';
import type { Subject } from './command';
import { type Force } from './command';
import type { Holder } from './counters';
import type { Unit } from './pieces';
import type { Situation } from './state';
import { byUnitId, isPresent, typeOf, unitById } from './units';

// Commands, sides and the game, as the units that they are made of.

export const WHOLE_GAME: Force = { side: null };

export function isIn({ side, command }: Force, unit: Unit): boolean {
  return (
    (side === null || unit.side === side) && (command === undefined || unit.command === command)
  );
}

/** Not for a draft, whose units change in place. */
const inOrder = memoize((units: Situation['units']): Unit[] => Object.values(units).sort(byUnitId));

/** In order of id, with those that have fallen or are yet to come on. */
export function unitsOf({ units }: Situation, force: Force): Unit[] {
  return inOrder(units).filter((unit) => !unit.removed && isIn(force, unit));
}

export function kindOf({ side, command }: Force): ForceKind {
  if (side === null) return 'game';
  return command === undefined ? 'side' : 'command';
}

/** The force of one kind that a unit or a command belongs to. */
export function forceAround({ side, command = null }: Force, kind: ForceKind): Force {
  if (kind === 'game') return WHOLE_GAME;
  return kind === 'side' ? { side } : { side, command };
}

/** Each force of one kind that is, holds or lies within another. Only those with units count. */
export function forcesIn(view: Situation, within: Force, kind: ForceKind): Force[] {
  if (kind === 'game') return [WHOLE_GAME];
  const units = unitsOf(view, within);
  const all = SIDES.flatMap((side): Force[] => {
    const commands = [...view.setting.sides[side].commands.map(({ id }) => id), null];
    return kind === 'side' ? [{ side }] : commands.map((command) => ({ side, command }));
  });
  return all.filter((force) => units.some((unit) => isIn(force, unit)));
}

export function forceName(view: Situation, { side, command }: Force): string {
  if (side === null) return 'The battle';
  const { name, commands } = view.setting.sides[side];
  if (command === null && commands.length > 0) return `${possessive(name)} other units`;
  return commands.find(({ id }) => id === command)?.name ?? name;
}

export function subjectOf({ id, side, command }: Unit): Subject {
  return { side, command, unit: id };
}

export function isCommander(view: Situation, unit: Unit): boolean {
  return typeOf(view, unit).traits.includes(commanderTrait(view.ruleset));
}

/** Whether all of a force that is on the table has a marker. */
export function isMarked(view: Situation, force: Force, marker: string): boolean {
  const units = unitsOf(view, force).filter(isPresent);
  return units.length > 0 && units.every(({ markers }) => markers.includes(marker));
}

/** Everyone who has a counter of their own, within a subject or over it. */
export function holdersOf(view: Situation, { of }: Counter, subject: Subject): Holder[] {
  const side = subject.side ?? 0;
  if (subject.unit !== undefined) return [{ unit: unitById(view, subject.unit), side }];
  if (of === 'unit')
    return unitsOf(view, subject)
      .filter(isPresent)
      .map((unit) => ({ unit, side: unit.side }));
  return forcesIn(view, subject, of).map((force) => ({
    unit: null,
    side: force.side ?? side,
    command: force.command,
  }));
}
