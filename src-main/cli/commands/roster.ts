import type { RosterRow } from '#shared/edit/scenario/roster';
import {
  allRoles,
  columnHeading,
  roleOfStat,
  rolesOf,
  type ColumnRole,
} from '#shared/import/roster/columns';
import { importRoster } from '#shared/import/roster/read';
import type { Stat } from '#shared/rules/schema/values';
import { fail, ok, type Result } from '#shared/util/result';
import { listed, quoted } from '#shared/util/words';
import { aligned, print, refuse, type OutputOptions } from '../output';
import { findRules, readSource } from './sources';

export interface RosterOptions extends OutputOptions {
  name?: string;
  encoding?: string;
  rules: string;
  columns?: string;
  saves?: Record<string, number>;
}

/** The option that answers each of these problems. */
const REMEDIES = {
  'which-list': 'Use --name for one.',
  'which-columns': 'Use --columns.',
  'unread-column': 'Use --columns to change that.',
  encoding: 'Use --encoding.',
};

function parseColumns(text: string, stats: Stat[]): Result<(ColumnRole | null)[]> {
  const words = text.split(',').map((word) => word.trim());
  const roles = rolesOf(words, [], stats);
  const stray = words.find((word, at) => !roles[at] && word !== '' && word !== '-');
  if (stray === undefined) return ok(roles);
  const headings = new Set(allRoles(stats).map((role) => columnHeading(role, stats)));
  const message = `${quoted(stray)} is unknown or repeated. Use -, ${listed([...headings], 'or')}.`;
  return fail('bad-option', message, '--columns');
}

const FIGURES = ['count', 'sp', 'move', 'melee', 'shooting', 'morale'] as const;

type Listed = Record<(typeof FIGURES)[number], number> & {
  name: string;
  /** Only where the rules have stats of their own. */
  stats?: Record<string, number>;
};

function unitOf({ name, count, type }: RosterRow, stats: Stat[]): Listed {
  const { sp, move, melee, shooting, morale } = type;
  const own = stats.map(({ id, default: usual }) => [id, type.stats?.[id] ?? usual] as const);
  const unit = { name, count, sp, move, melee, shooting, morale };
  return own.length > 0 ? { ...unit, stats: Object.fromEntries(own) } : unit;
}

function asText(units: Listed[], stats: Stat[]): string {
  const roles = [...FIGURES, ...stats.map(roleOfStat), 'name' as const];
  const rows = units.map((unit) =>
    [
      ...FIGURES.map((role) => unit[role]),
      ...stats.map(({ id }) => unit.stats?.[id]),
      unit.name,
    ].map(String),
  );
  const headings = roles.map((role) => columnHeading(role, stats));
  return aligned([headings, ...rows], (column) => roles[column] !== 'name');
}

export async function roster(file: string, options: RosterOptions): Promise<void> {
  const { name, encoding, columns, saves } = options;
  const rules = await findRules(options.rules);
  if (!rules.ok) return refuse(rules, options.rules);
  const { stats } = rules.value;
  const roles = columns === undefined ? null : parseColumns(columns, stats);
  if (roles && !roles.ok) return refuse(roles);
  const context = { ruleset: rules.value, squareInches: 3, level: 1 };
  const corrections = { ...(roles && { roles: roles.value }), ...(saves && { saves }) };
  const how = { fileName: file, name, encoding, corrections };
  const read = await readSource(file, (bytes) => importRoster(bytes, context, how), REMEDIES);
  if (!read.ok) return refuse(read, file);
  const units = read.value.rows.map((row) => unitOf(row, stats));
  print({ units }, options, () => asText(units, stats));
}
