import type { RosterRow } from '../../edit/scenario/roster';
import { pointsOf } from '../../rules/points';
import type { Ruleset } from '../../rules/schema/ruleset';
import { type ColumnRole, ROLES, columnHeading } from '../roster/columns';
import { traitsText } from '../roster/profile';
import { type ExportFormat, makeExport } from './table';

export type RosterCells = Record<Exclude<ColumnRole, 'save'>, string>;

/** Each row as it is written, by what its cells hold. */
export function rosterCells(rows: readonly RosterRow[], ruleset: Ruleset): RosterCells[] {
  const level = Math.max(1, ...rows.map(({ type }) => type.level ?? 1));
  return rows.map(({ type, ...row }) => ({
    count: String(row.count),
    name: row.name,
    type: type.name,
    sp: String(type.sp),
    move: String(type.move),
    melee: String(type.melee),
    shooting: String(type.shooting),
    shootingRange: String(type.shootingRange),
    longBeyond: String(type.longShot?.beyond ?? ''),
    longShooting: String(type.longShot?.shooting ?? ''),
    bombard: String(type.bombard),
    bombardRange: String(type.bombardRange),
    morale: String(type.morale),
    initiative: String(type.initiative),
    level: String(type.level ?? 'any'),
    traits: traitsText(ruleset, type),
    figure: type.figure.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
    command: row.command,
    squares: row.squares.join(' '),
    facing: row.facing ?? '',
    arrives: String(row.arrives ?? ''),
    points: String(pointsOf(ruleset, type, level)),
    notes: type.notes,
  }));
}

/** The bytes of a file that imports back as the same rows. */
export function exportRoster(
  name: string,
  rows: readonly RosterRow[],
  ruleset: Ruleset,
  format: ExportFormat,
): Uint8Array {
  const roles = ROLES.filter((role) => role !== 'save');
  const lines = rosterCells(rows, ruleset).map((cells) => roles.map((role) => cells[role]));
  return makeExport({ name, grids: [[roles.map(columnHeading), ...lines]], lines: [] }, format);
}
