import { distributionOf } from '../../dice/distribution';
import { parseExpression } from '../../dice/expression';
import { diceNamedIn } from '../../dice/named';
import { type Span, gapsBetween, highEnd, lowEnd } from '../../dice/span';
import { type MarkerNames, meansNothing, parseEffects } from '../../rules/effectWords';
import { LIMITS } from '../../util/limits';
import { folded } from '../../util/words';
import { cellAt, columnsOf } from './cells';
import { effectWordsAt } from './groups';
import { isLossHeading, isRemarkHeading, isResultHeading, isTargetHeading } from './headings';
import { rangeOfDice, readKeys, upperColumn } from './keys';
import type { FoundTable, LoneNumber, Reading } from './types';

const SAMPLE_ROWS = 20;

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

function namedDice(found: FoundTable): string {
  const stated = found.settings.dice;
  if (stated !== undefined) return diceNamedIn(stated) === stated ? stated : '';
  const sentences = found.notes
    .flatMap(({ cells }) => cells)
    .filter((text) => /^\W*(?:roll|throw|\d*d\d)/i.test(text));
  const places = [cellAt(found.header, found.keyColumn), found.name, ...sentences];
  return places.map(diceNamedIn).find((dice) => dice !== '') ?? '';
}

/**
 * The likeliest reading of found cells. `wanted` settles the mechanic where the cells could be
 * either kind.
 */
export function guessReading(
  found: FoundTable,
  markers: MarkerNames,
  wanted?: Reading['mechanic'],
): Reading {
  const { keyColumn } = found;
  // Past its limits a table will be refused, so there is no need to study it all.
  const rows = found.rows.slice(0, LIMITS.tableRows);
  const dice = namedDice(found);
  const keys = readKeys({ ...found, rows }, { keyColumn, dice, mechanic: 'lookup' });
  const spans = keys.spans.filter((span) => span !== null);
  const others = columnsOf(found).filter(
    ({ column }) => column !== keyColumn && column !== upperColumn(found, keyColumn),
  );
  const effectShare = (column: number): number => {
    const cells = rows
      .slice(0, SAMPLE_ROWS)
      .map((row) => effectWordsAt(found, row, column))
      .filter((text) => !meansNothing(text));
    return (
      cells.filter((text) => parseEffects(text, markers).ok).length / Math.max(1, cells.length)
    );
  };
  const candidates = others
    .slice(0, LIMITS.tableColumns)
    .filter(({ heading }) => !isRemarkHeading(heading));
  const headed = candidates.filter(
    ({ heading }) => isResultHeading(heading) || isLossHeading(heading),
  );
  const withEffects = candidates.filter(({ column }) => effectShare(column) >= 0.5);
  // Two columns of effects under names of their own are two tables that share their targets.
  const parts = withEffects.filter((part) => headed.includes(part) || part.heading === '');
  const results = [parts, withEffects.slice(0, 1), headed.slice(0, 1), candidates.slice(0, 1)];
  const effectColumns = (results.find((list) => list.length > 0) ?? []).map(({ column }) => column);

  const stated = statedLoneNumber(found, keyColumn);
  const likely = likelyLoneNumber(spans, dice);
  const couldGroup = dice === '' && found.settings.dice === undefined && found.legend.length === 0;
  const allEffects = effectColumns.length > 0 && effectColumns.every((c) => effectShare(c) === 1);
  const saysGroups =
    isTargetHeading(cellAt(found.header, keyColumn)) || 'cumulative' in found.settings;
  const looksGroups =
    withEffects.length === 1 && likely === 'atLeast' && rows.length <= LIMITS.groupsRows;
  const isGroups = saysGroups
    ? wanted !== 'lookup' || allEffects
    : couldGroup && (wanted === 'groups' ? withEffects.length > 0 : !wanted && looksGroups);
  return {
    mechanic: isGroups ? 'groups' : 'lookup',
    keyColumn,
    resultColumns: isGroups ? effectColumns : others.map(({ column }) => column),
    loneNumber: stated ?? (isGroups && likely !== 'upTo' ? 'atLeast' : likely),
    dice: isGroups ? '' : dice,
    cumulative: /^(?:y|yes|true|1|x)$/i.test(found.settings.cumulative ?? ''),
  };
}
