import { parseExpression } from '../../dice/expression';
import { diceNamedIn } from '../../dice/named';
import { makeSpan } from '../../dice/span';
import { type MarkerNames, makeEffects } from '../../rules/effectWords';
import { idFromName } from '../../rules/schema/fields';
import type { GroupsTable, LookupTable } from '../../rules/schema/table';
import { likelyLoneNumber } from '../tables/guess';
import { describeShot } from '../tables/legend';
import type { SheetTable } from '../tables/types';

/** A table as every format lays it out, from the top down. A grid's first row is its header. */
export interface ExportLayout {
  name: string;
  grids: string[][][];
  /** Labelled lines, for whatever the grids alone would not bring back. */
  lines: [label: string, value: string][];
}

type Parts = Omit<ExportLayout, 'name'>;

function groupsParts(table: GroupsTable, markers: MarkerNames): Parts {
  const rows = table.rows
    .toSorted((a, b) => b.target - a.target)
    .map(({ target, effects }) => [String(target), makeEffects(effects, markers)]);
  return {
    grids: [[['Target', 'Result'], ...rows]],
    lines: table.cumulative ? [['Cumulative:', 'yes']] : [],
  };
}

function legendGrid({ legend }: LookupTable, markers: MarkerNames): string[][] {
  const width = legend.some(({ shot }) => shot) ? 4 : 3;
  const rows = legend.map(({ code, attacker, defender, shot }) => [
    code,
    makeEffects(attacker, markers),
    makeEffects(defender, markers),
    shot ? describeShot(shot) : '',
  ]);
  return [['Code', 'Attacker', 'Defender', 'Shot'], ...rows].map((row) => row.slice(0, width));
}

function lookupParts(table: LookupTable, markers: MarkerNames): Parts {
  const { dice, columns } = table;
  const hasDice = parseExpression(dice).ok;
  const rows = table.rows.map((row) => [
    makeSpan(row),
    ...columns.map((_, at) => row.cells[at] ?? ''),
  ]);
  const parts: Parts = { grids: [[[hasDice ? dice : 'Roll', ...columns], ...rows]], lines: [] };
  if (table.legend.length > 0) parts.grids.push(legendGrid(table, markers));
  if (!hasDice && (dice !== '' || diceNamedIn(`${table.name} ${table.notes}`) !== '')) {
    parts.lines.push(['Dice:', dice || 'none']);
  }
  if (likelyLoneNumber(table.rows, dice) !== 'exactly')
    parts.lines.push(['Lone numbers:', 'exactly']);
  return parts;
}

export function layOut(table: SheetTable, markers: MarkerNames): ExportLayout {
  const { grids, lines } =
    table.mechanic === 'groups' ? groupsParts(table, markers) : lookupParts(table, markers);
  if (table.id !== idFromName(table.name)) lines.push(['Id:', table.id]);
  if (table.notes.trim() !== '') lines.push(['Notes:', table.notes]);
  return { name: table.name, grids, lines };
}

/** For a spreadsheet. A name that could be taken for anything but a title is labelled. */
export function sheetRows({
  name,
  grids,
  lines,
}: ExportLayout): { cells: string[]; bold: boolean }[] {
  const title =
    /^\p{L}[\p{L} '-]{0,79}$/u.test(name) && !/target|roll|die|dice|throw/i.test(name)
      ? [name]
      : ['Name:', name];
  const blocks = grids.map((grid) => grid.map((cells, at) => ({ cells, bold: at === 0 })));
  if (lines.length > 0) blocks.push(lines.map((cells) => ({ cells, bold: false })));
  return [
    { cells: title, bold: true },
    ...blocks.flatMap((rows) => [{ cells: [], bold: false }, ...rows]),
  ];
}
