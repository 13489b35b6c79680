import { didYouMean } from '../../util/nearest';
import { fail, ok, type Result } from '../../util/result';
import { folded, listed, quoted } from '../../util/words';
import { listedChoices } from '../readings';
import { columnsOf, type FoundTable } from './cells';

/** Picks by name, by label, by sheet or by place from 1. With several tables and no name, it asks which. */
export function pickTable<T extends { name: string; sheet?: string; id?: string; label?: string }>(
  tables: readonly T[],
  wanted?: string,
): Result<T> {
  const names = tables.map(({ name }) => name);
  const choices = listedChoices(names.map(quoted), 'and');
  if (wanted === undefined) {
    if (tables[0] && tables.length === 1) return ok(tables[0]);
    return fail(
      'which-table',
      `It holds ${tables.length} tables: ${choices}. Name the one to read.`,
    );
  }
  const only = (matches: (table: T) => boolean): T | undefined => {
    const [first, second] = tables.filter(matches);
    return second ? undefined : first;
  };
  const word = folded(wanted);
  const keys = ['name', 'id', 'label', 'sheet'] as const;
  const table =
    keys.map((key) => only((one) => folded(one[key] ?? '') === word)).find(Boolean) ??
    tables[Number(wanted) - 1] ??
    only(({ name }) => folded(name).startsWith(`${word} `));
  if (table) return ok(table);
  const hint = didYouMean(wanted, names);
  return fail('no-such-table', `It has no table named ${quoted(wanted)}, only ${choices}.${hint}`);
}

/** Picks a column of results by its heading. */
export function pickColumn(found: FoundTable, wanted: string): Result<number> {
  const columns = columnsOf(found).filter(({ column }) => column !== found.keyColumn);
  const match = columns.find(({ heading }) => folded(heading) === folded(wanted));
  if (match) return ok(match.column);
  const choices = listed(columns.map(({ heading }) => quoted(heading)));
  return fail('which-column', `It has no column headed ${quoted(wanted)}, only ${choices}.`);
}
