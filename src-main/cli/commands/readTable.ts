import type { CombatRules } from '#shared/combat/mechanic';
import type { Table } from '#shared/combat/mechanics';
import { shippedTable, shippedTables, standardRuleset } from '#shared/files/shippedRules';
import type { LoneNumber } from '#shared/import/tables/cells';
import type { Reading } from '#shared/import/tables/kinds';
import type { LayoutId } from '#shared/import/tables/layoutIds';
import type { Marker } from '#shared/rules/schema/ruleset';
import { failAll, ok, type Result } from '#shared/util/result';
import { folded } from '#shared/util/words';
import type { OutputOptions } from '../output';
import { readRules, readSource, refuseUnknown, withRemedies } from './sources';

/** Corrections to how a table file is read. */
export interface ReadingOptions {
  name?: string;
  encoding?: string;
  loneNumbers?: 'exactly' | 'at-least' | 'up-to';
  layout?: LayoutId;
  markers?: string;
  column?: string;
  dice?: string;
}

export interface TableOptions extends OutputOptions, ReadingOptions {
  table: string;
  cumulative?: boolean;
}

/** A table with its ruleset, or else with the standard one's die and markers. */
export interface TableInRules<T extends Table = Table> extends CombatRules {
  table: T;
  markers: Marker[];
}

const LONE_NUMBERS: Record<NonNullable<TableOptions['loneNumbers']>, LoneNumber> = {
  exactly: 'exactly',
  'at-least': 'atLeast',
  'up-to': 'upTo',
};

/** The option that answers each of these problems. */
const REMEDIES = {
  'which-table': 'Use --name.',
  'which-layout': 'Use --layout.',
  'not-results': 'If it is such a table after all, use --layout down.',
  'which-dice': 'With "lookup", --dice names others.',
  encoding: 'Use --encoding.',
  'unknown-effect': 'If it is a marker of your own, use --markers.',
  'lone-number': 'Use --lone-numbers to change that.',
};

async function fromDocument({ table: file, name }: TableOptions): Promise<Result<TableInRules>> {
  const rules = await readRules(file);
  if (!rules.ok) return rules;
  const { pickTable } = await import('#shared/import/tables/pick');
  const table = pickTable(rules.value.tables, name);
  if (!table.ok) return failAll(withRemedies(table.problems, REMEDIES));
  return ok({ ...rules.value, table: table.value });
}

export async function readTableFile(
  fileName: string,
  options: ReadingOptions,
  mechanic?: Reading['mechanic'],
): Promise<Result<TableInRules>> {
  const { name, encoding, loneNumbers, dice, column, layout } = options;
  const standard = standardRuleset();
  const own = (options.markers ?? '')
    .split(',')
    .map((marker) => marker.trim())
    .filter(Boolean);
  const { importTable } = await import('#shared/import/tables/import');
  const { newMarkers } = await import('#shared/edit/newMarkers');
  const markers = [...standard.markers, ...newMarkers(own, standard.markers)];
  const corrections: Partial<Reading> = {
    ...(loneNumbers && { loneNumber: LONE_NUMBERS[loneNumbers] }),
    ...(dice !== undefined && { dice }),
  };
  const how = {
    fileName,
    name,
    encoding,
    names: { markers },
    mechanic,
    corrections,
    column,
    layout,
  };
  const read = await readSource(fileName, (bytes) => importTable(bytes, how), REMEDIES);
  return read.ok ? ok({ table: read.value.table, die: standard.die, markers }) : read;
}

/** The table that `--table` names. `mechanic` settles how to read cells that could be either kind. */
export async function findTable(
  options: TableOptions,
  mechanic: Reading['mechanic'],
): Promise<Result<TableInRules>> {
  const wanted = options.table;
  if (/\.sandtable$/i.test(wanted)) return fromDocument(options);
  const shipped = shippedTable(folded(wanted));
  if (shipped) return ok({ ...shipped.rules, table: shipped.table });
  const ids = shippedTables().map(({ id }) => id);
  return refuseUnknown(wanted, 'table', ids) ?? readTableFile(wanted, options, mechanic);
}
