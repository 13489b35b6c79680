import type { RosterRow } from '../../edit/scenario/roster';
import { describeFacing } from '../../grid/facing';
import { pointsOf } from '../../rules/points';
import type { Ruleset } from '../../rules/schema/ruleset';
import { columnHeading, roleOfStat, writtenRoles, type ColumnRole } from '../roster/columns';
import { traitsText } from '../roster/profile';
import { makeExport, type ExportFormat } from './table';

export type RosterCells = Partial<Record<ColumnRole, string>>;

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
    ...Object.fromEntries(
      ruleset.stats.map((stat) => [
        roleOfStat(stat),
        String(type.stats?.[stat.id] ?? stat.default),
      ]),
    ),
    level: String(type.level ?? 'any'),
    traits: traitsText(ruleset, type),
    figure: type.figure.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
    command: row.command,
    squares: row.squares.join(' '),
    facing: row.facing ? describeFacing(row.facing) : '',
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
  const roles = writtenRoles(ruleset.stats);
  const lines = rosterCells(rows, ruleset).map((cells) => roles.map((role) => cells[role] ?? ''));
  const headings = roles.map((role) => columnHeading(role, ruleset.stats));
  return makeExport({ name, grids: [[headings, ...lines]], lines: [] }, format);
}
