// What a line is, when it is no row of a table.
import { diceNamedIn } from '../../dice/expression';
import { folded } from '../../util/words';
import { cellAt, filledCells, type SheetRow } from '../sheets/sheet';
import { type TableSetting } from './cells';

const LABELS = ['name', 'id', 'dice', 'cumulative', 'lone numbers', 'notes'] as const;

/** Reads a line such as `Dice: 2d6`, whether its value shares the label's cell or has the next. */
export function labelled(row: SheetRow): { label: TableSetting | 'notes'; value: string } | null {
  const [first = '', ...rest] = filledCells(row);
  const [, word = '', colon, tail = ''] = /^([a-z ]+?) ?(?:(:)\s*([^]*))?$/i.exec(first) ?? [];
  const label = LABELS.find((known) => known === word.toLowerCase().replace(/^note$/, 'notes'));
  const value = [tail, ...rest].filter((part) => part !== '').join(', ');
  if (!label || row.heading) return null;
  // With no colon, `Dice` and `Name` are likelier to head a column.
  const plainly = label === 'cumulative' || (label === 'dice' && diceNamedIn(value) === value);
  return colon || (plainly && rest.length === 1) ? { label, value } : null;
}

export function isLegendHeader(row: SheetRow): boolean {
  const [first = '', ...rest] = filledCells(row).map(folded);
  const part = /^(?:attacker|defender|shot|meaning|effects?)$/;
  return (
    /^(?:code|legend)$/.test(first) && rest.length > 0 && rest.every((cell) => part.test(cell))
  );
}

export function isTitle(row: SheetRow): boolean {
  const [text = '', other] = filledCells(row);
  if (row.heading) return true;
  const isComment = /^(?:#.*:|\/\/|\*|†)/.test(text);
  return (
    other === undefined &&
    text.length <= 80 &&
    !isComment &&
    !/[.\n=]$|=/.test(text) &&
    !labelled(row)
  );
}

/** Prose, a footnote or a legend's line, as against a row whose number is mistyped. */
export function isProse(row: SheetRow, keyColumn: number): boolean {
  const key = cellAt(row, keyColumn);
  const [first = '', other] = filledCells(row);
  if (
    row.heading ||
    /^(?:[*†‡](?!\**\d\S*$)|#\s|\/\/|\d[.)] \S|(?:notes?|source|key|legend)\b)/i.test(first)
  ) {
    return true;
  }
  if (other === undefined) {
    const likeRow = /^[^\p{L}]*\d(?!.*=)/u.test(key) && key.split(' ').length <= 6;
    return row.cells.length - 1 <= keyColumn && !likeRow;
  }
  const isWords = /^\D/.test(key) && (key.split(' ').length > 2 || /=|: /.test(key));
  return first === key && (isWords || /^\S+ = \p{L}/u.test(key));
}
