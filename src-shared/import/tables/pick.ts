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
  const only = (
    matches: (text: string) => boolean,
    key: 'name' | 'sheet' | 'id' | 'label',
  ): T | undefined => {
    const [first, second] = tables.filter((table) => matches(folded(table[key] ?? '')));
    return second ? undefined : first;
  };
  const word = folded(wanted);
  const same = (text: string): boolean => text === word;
  const table =
    only(same, 'name') ??
    only(same, 'id') ??
    only(same, 'label') ??
    only(same, 'sheet') ??
    tables[Number(wanted) - 1] ??
    only((text) => text.startsWith(`${word} `), 'name');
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
