import { distributionOf } from '../../dice/distribution';
import { expressionRange, parseExpression } from '../../dice/expression';
import { gapsBetween, highEnd, lowEnd, makeSpan, type Span } from '../../dice/span';
import type { Problem } from '../../util/result';
import { folded, plainForm, quoted } from '../../util/words';
import { cellAt, type SheetRow } from '../sheets/sheet';
import { problemAt, type CellReading, type FoundTable, type LoneNumber } from './cells';
import { isUpperHeading, pairsBehindDate, spanOfLabel } from './headings';

export interface Keys {
  /** One for each row; `null` where there is a problem. */
  spans: (Span | null)[];
  problems: Problem[];
  warnings: Problem[];
}

const LARGEST_KEY = 1_000_000;
/** A spreadsheet counts days, and shows the count if a date loses its format. These are 2000–2049. */
const DAY_COUNTS = { from: 36_526, to: 54_788 };

export const overlap = (a: Span, b: Span): boolean =>
  lowEnd(a) <= highEnd(b) && lowEnd(b) <= highEnd(a);

export function rangeOfDice(dice: string): Span {
  const expression = parseExpression(dice);
  if (!expression.ok) return { from: null, to: null };
  const { least, most } = expressionRange(expression.value);
  return { from: least, to: most };
}

/** The column that holds each row's upper end, in a table headed `From, To`. */
export function upperColumn({ header }: FoundTable, keyColumn: number): number | null {
  return isUpperHeading(cellAt(header, keyColumn + 1)) ? keyColumn + 1 : null;
}

function labelOf(found: FoundTable, row: SheetRow, keyColumn: number): string {
  const upper = upperColumn(found, keyColumn);
  const [from, to] = [cellAt(row, keyColumn), upper === null ? '' : cellAt(row, upper)];
  return to === '' ? from : `${from} to ${to}`;
}

/** A d10 shows 0 for 10, and a range may be written from its top. */
function rightWayUp(span: Span, dice: Span, isLast: boolean): Span {
  const { from, to } = span;
  if (from === null || to === null) return span;
  if (to === 0 && dice.from === 1 && dice.to === 10 && (from > 0 || (from === 0 && isLast))) {
    return { from: from || 10, to: 10 };
  }
  return from > to ? { from: to, to: from } : span;
}

/** Reads each row's label as it is written, mending a range that became a date if only one fits. */
export function readKeys(
  found: FoundTable,
  reading: Pick<CellReading, 'keyColumn' | 'dice'>,
  [what, like] = ['roll', '4, 4–6 or 10+'],
): Keys {
  const { keyColumn } = reading;
  const dice = rangeOfDice(reading.dice);
  const labels = found.rows.map((row) => labelOf(found, row, keyColumn));
  const plain = labels.map((label) => (pairsBehindDate(label) ? null : spanOfLabel(label)));
  const endsAtNine = plain.at(-2)?.to === 9;
  const written = plain.map(
    (span, at) => span && rightWayUp(span, dice, endsAtNine && at === labels.length - 1),
  );
  const fitting = labels.map((label) =>
    pairsBehindDate(label)
      ?.map(([from, to]) => ({ from, to }))
      .filter(({ from, to }) => from < to && lowEnd(dice) <= from && to <= highEnd(dice))
      .filter((span) => !written.some((other) => other && overlap(span, other))),
  );
  const keys: Keys = { spans: [], problems: [], warnings: [] };
  found.rows.forEach((row, at) => {
    const label = quoted(labels[at] ?? '');
    const note = (list: Problem[], code: string, message: string): null => {
      list.push(problemAt(found, row, keyColumn, { code, message }));
      return null;
    };
    const retype = 'Format the column as text and type the range again.';
    const read = (): Span | null => {
      const [span, dates] = [written[at], fitting[at]];
      if (dates) {
        const settled = fitting.flatMap((other, i) =>
          i !== at && other?.length === 1 ? other : [],
        );
        const [only, second] = dates.filter(
          (date) => !settled.some((other) => overlap(date, other)),
        );
        const cause = `${label} is a date, which a spreadsheet makes of a range such as 2-5`;
        if (!only || second) {
          return note(
            keys.problems,
            'date',
            `${cause}, and it is not clear which range it was. ${retype}`,
          );
        }
        note(keys.warnings, 'date', `${cause}. It was read as ${makeSpan(only)}.`);
        return only;
      }
      if (!span) {
        const cause = labels[at] === '' ? `The ${what} is missing` : `${label} is not a ${what}`;
        return note(keys.problems, 'bad-key', `${cause}. Write a whole number, like ${like}.`);
      }
      if ([span.from, span.to].some((end) => Math.abs(end ?? 0) > LARGEST_KEY)) {
        return note(keys.problems, 'limit', `${label} is too large. The limit is 1,000,000.`);
      }
      if (span.from === span.to && overlap(span, DAY_COUNTS) && (dice.to ?? 0) < DAY_COUNTS.from) {
        return note(
          keys.problems,
          'date',
          `${label} looks like a range that became a date. ${retype}`,
        );
      }
      const isLowest = !written.some((other) => other && highEnd(other) < highEnd(span));
      if (isLowest || !plainForm(labels[at] ?? '').endsWith('-')) return span;
      const message = `${label} could be −${span.to} or "${span.to} or less". Write one of those.`;
      return note(keys.problems, 'bad-key', message);
    };
    keys.spans.push(read());
  });
  return keys;
}

/** Stretches each lone number, or each `4+` among several, up or down to its neighbour. */
export function stretch(spans: readonly (Span | null)[], lone: LoneNumber): (Span | null)[] {
  const known = spans.filter((span) => span !== null);
  return spans.map((span) => {
    if (!span || lone === 'exactly') return span;
    const { from, to } = span;
    if (lone === 'atLeast' && from !== null && (to === from || to === null)) {
      const next = Math.min(...known.map(lowEnd).filter((low) => low > from));
      return { from, to: next === Infinity ? null : next - 1 };
    }
    if (lone === 'upTo' && to !== null && (from === to || from === null)) {
      const previous = Math.max(...known.map(highEnd).filter((high) => high < to));
      return { from: previous === -Infinity ? null : previous + 1, to };
    }
    return span;
  });
}

/** What the table itself says that its lone numbers mean, in a labelled line or its heading. */
export function statedLoneNumber(found: FoundTable, keyColumn: number): LoneNumber | null {
  const words = folded(found.settings['lone numbers'] ?? cellAt(found.header, keyColumn));
  if (/\bexact/.test(words) || upperColumn(found, keyColumn) !== null) return 'exactly';
  if (/up to|or less|at most|\bmax|≤|<=/.test(words)) return 'upTo';
  return /at least|or more|\bmin|^from$|≥|>=/.test(words) ? 'atLeast' : null;
}

/** Lone numbers that mostly leave gaps are thresholds. The dice's two ends tell which way they face. */
export function likelyLoneNumber(spans: readonly Span[], dice: string): LoneNumber {
  const openAbove = spans.filter(({ to }) => to === null).length;
  const openBelow = spans.filter(({ from }) => from === null).length;
  if (openAbove > 1 || openBelow > 1) return openAbove > 1 ? 'atLeast' : 'upTo';
  if (spans.some(({ from, to }) => from !== null && to !== null && from !== to)) return 'exactly';
  const expression = parseExpression(dice);
  const totals = expression.ok ? distributionOf(expression.value) : null;
  const gaps = gapsBetween(spans).filter(
    ({ from, to }) => totals?.some(({ value }) => from <= value && value <= to) ?? true,
  );
  if (gaps.length === 0 || gaps.length * 2 < spans.length - 1) return 'exactly';
  if (openAbove !== openBelow) return openAbove > 0 ? 'atLeast' : 'upTo';
  const range = rangeOfDice(dice);
  const endsAtTop = Math.max(...spans.map(highEnd)) === range.to;
  return endsAtTop && Math.min(...spans.map(lowEnd)) > lowEnd(range) ? 'upTo' : 'atLeast';
}
