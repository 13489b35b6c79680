import { folded } from '../util/words';

/** The totals that a row covers. `null` leaves that end open. */
export interface Span {
  from: number | null;
  to: number | null;
}

const NUMBER = '([+-]? ?\\d+)';
const form = (pattern: string): RegExp => new RegExp(`^(?:${pattern.replaceAll('N', NUMBER)})$`);

const FORMS: [RegExp, (first: number, second: number) => Span][] = [
  [form('=?N'), (n) => ({ from: n, to: n })],
  [form('(\\d+) ?-- ?(\\d+)'), (from, to) => ({ from, to })],
  [form('N ?(?:-|to|through|\\.{2,3}|~) ?N'), (from, to) => ({ from, to })],
  [
    form('N ?(?:\\+|(?:or|and|&) (?:more|higher|greater|above|over|up|better))'),
    (from) => ({ from, to: null }),
  ],
  [form('(?:≥|⩾|>=|=>|at least) ?N'), (from) => ({ from, to: null })],
  [form('(?:>|over|above|more than) ?N'), (n) => ({ from: n + 1, to: null })],
  [
    form('N ?(?:-|(?:or|and|&) (?:less|lower|fewer|below|under|worse))'),
    (to) => ({ from: null, to }),
  ],
  [form('(?:≤|⩽|<=|=<|up to|at most) ?N'), (to) => ({ from: null, to })],
  [form('(?:<|under|below|less than) ?N'), (n) => ({ from: null, to: n - 1 })],
];

/** Percentile dice write 100 as `00`. */
function readNumber(text = '0'): number {
  return text === '00' ? 100 : Number(text.replace(' ', '')) + 0;
}

/** Reads `4`, `4–6`, `10+`, `≤ 3`, `3 or less`, `2, 3`, `96–00` and their like. */
export function parseSpan(text: string): Span | null {
  const words = folded(text).replace(/(\d)\.0+(?!\d)|(\d)\.$/g, '$1$2');
  if (words === 'any') return { from: null, to: null };
  // Longer numbers cannot be held exactly.
  if (/\d{16}/.test(words)) return null;
  for (const [pattern, make] of FORMS) {
    const match = pattern.exec(words);
    if (match) return make(readNumber(match[1]), readNumber(match[2]));
  }
  const items = words.split(/ ?(?:,|\/|&|\bor\b) ?/);
  if (!items.every((item) => /^[+-]?\d+$/.test(item))) return null;
  const [from = 0, ...rest] = items.map((item) => readNumber(item));
  return rest.every((n, at) => n === from + at + 1) ? { from, to: from + rest.length } : null;
}

export function makeSpan({ from, to }: Span): string {
  const write = (n: number): string => String(n).replace('-', '−');
  if (from === null) return to === null ? 'Any' : `${write(to)} or less`;
  if (to === null) return `${write(from)}+`;
  if (from === to) return write(from);
  return from < 0 || to < 0 ? `${write(from)} to ${write(to)}` : `${from}–${to}`;
}

export const lowEnd = (span: Span): number => span.from ?? -Infinity;
export const highEnd = (span: Span): number => span.to ?? Infinity;

/** The stretches between rows that no row covers, each with the row just above it. */
export function gapsBetween(rows: readonly Span[]): { from: number; to: number; row: number }[] {
  const rising = rows
    .map((span, row) => ({ low: lowEnd(span), high: highEnd(span), row }))
    .filter(({ low, high }) => low <= high)
    .sort((a, b) => Math.sign(a.low - b.low) || 0);
  const gaps: { from: number; to: number; row: number }[] = [];
  let covered = rising[0]?.high ?? 0;
  for (const { low, high, row } of rising) {
    if (low > covered + 1) gaps.push({ from: covered + 1, to: low - 1, row });
    covered = Math.max(covered, high);
  }
  return gaps;
}
