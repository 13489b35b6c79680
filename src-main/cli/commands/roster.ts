import type { RosterRow } from '#shared/edit/scenario/roster';
import {
  allRoles,
  claimsOf,
  columnHeading,
  NEW_STAT,
  roleOfStat,
  settled,
  type ColumnRole,
} from '#shared/import/roster/columns';
import { importRoster } from '#shared/import/roster/import';
import type { RosterReading } from '#shared/import/roster/reading';
import type { Stat } from '#shared/rules/schema/values';
import { fail, ok, type Result } from '#shared/util/result';
import { listed, quoted } from '#shared/util/words';
import { aligned, print, refuse, type OutputOptions } from '../output';
import { findRules, readSource } from './sources';

export interface RosterOptions
  extends OutputOptions, Partial<Omit<RosterReading, 'roles' | 'level'>> {
  name?: string;
  encoding?: string;
  rules: string;
  columns?: string;
  ownStats?: boolean;
}

/** The option that answers each of these problems. */
const REMEDIES = {
  'which-list': 'Use --name for one.',
  'which-columns': 'Use --columns.',
  'unread-column': 'Use --columns to change that.',
  'guessed-column': 'Use --columns to change that.',
  'idle-range': 'Use --columns to change that.',
  'other-list': 'Use --name to read it.',
  'spare-values': 'Use --own-stats or --columns.',
  lengths: 'Use --lengths to change that.',
  heading: 'Use --headings to change that.',
  'command-above': 'Use --empty-commands none to change that.',
  'no-command': 'Use --empty-commands above to change that.',
  encoding: 'Use --encoding.',
};

function parseColumns(text: string, stats: Stat[]): Result<(ColumnRole | null)[]> {
  const words = text.split(',').map((word) => word.trim());
  // Each word stands alone, so that `sp` is SP whatever stat line the others resemble.
  const claims = settled(words.flatMap((word) => claimsOf([word], stats)));
  const roles = claims.map((claim, at) => (words[at] === '+' ? NEW_STAT : (claim?.role ?? null)));
  const stray = words.find((word, at) => !roles[at] && word !== '' && word !== '-');
  if (stray === undefined) return ok(roles);
  const headings = new Set(allRoles(stats).map((role) => columnHeading(role, stats)));
  const message = `${quoted(stray)} is unknown or repeated. Use -, +, ${listed([...headings], 'or')}.`;
  return fail('bad-option', message, '--columns');
}

const FIGURES = ['count', 'sp', 'move', 'melee', 'shooting', 'morale'] as const;

type Listed = Record<(typeof FIGURES)[number], number> & {
  name: string;
  /** Only for a unit that is in one. */
  command?: string;
  /** Only where the rules have stats of their own, or the list brings some. */
  stats?: Record<string, number>;
};

function unitOf({ name, count, type, command }: RosterRow, stats: Stat[]): Listed {
  const { sp, move, melee, shooting, morale } = type;
  const own = stats.map(({ id, default: usual }) => [id, type.stats?.[id] ?? usual] as const);
  const unit = { name, count, sp, move, melee, shooting, morale, ...(command && { command }) };
  return own.length > 0 ? { ...unit, stats: Object.fromEntries(own) } : unit;
}

function asText(units: Listed[], stats: Stat[]): string {
  const words = units.some(({ command }) => command)
    ? (['name', 'command'] as const)
    : (['name'] as const);
  const roles = [...FIGURES, ...stats.map(roleOfStat), ...words];
  const rows = units.map((unit) =>
    [
      ...FIGURES.map((role) => unit[role]),
      ...stats.map(({ id }) => unit.stats?.[id]),
      ...words.map((role) => unit[role] ?? ''),
    ].map(String),
  );
  const headings = roles.map((role) => columnHeading(role, stats));
  return aligned([headings, ...rows], (column) => column < roles.length - words.length);
}

export async function roster(file: string, options: RosterOptions): Promise<void> {
  const { name, encoding, columns, ownStats, json, rules: wanted, ...reading } = options;
  const rules = await findRules(wanted);
  if (!rules.ok) return refuse(rules, wanted);
  const roles = columns === undefined ? null : parseColumns(columns, rules.value.stats);
  if (roles && !roles.ok) return refuse(roles);
  const context = { ruleset: rules.value, squareInches: 3, level: null };
  const corrections = { ...reading, ...(roles && { roles: roles.value }) };
  const how = { fileName: file, name, encoding, corrections, ownStats };
  const read = await readSource(file, (bytes) => importRoster(bytes, context, how), REMEDIES);
  if (!read.ok) return refuse(read, file);
  const stats = [...rules.value.stats, ...read.value.newStats];
  const units = read.value.rows.map((row) => unitOf(row, stats));
  print({ units }, options, () => asText(units, stats));
}
