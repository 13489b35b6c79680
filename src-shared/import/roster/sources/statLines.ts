// Stat lines as they are copied from a rulebook, with only spaces between the values and often no
// heading over the names. A name may have spaces too, so each line is split from its end.
import { isValue } from '../cells';
import { knownHeadings, roleOfHeading } from '../columns';

const LONGEST_LINE = 300;

/** How many values a header names, or 0 if the line is no header of a stat line. */
function valuesHeaded(words: readonly string[]): number {
  const isTerse = words.slice(2).every((word) => /^\p{L}{1,4}$/u.test(word));
  if (!isTerse || knownHeadings(words, []) < 4) return 0;
  const first = words.findIndex((word) => word.length <= 4 && roleOfHeading(word) !== 'name');
  return words.length - first;
}

/** The text with tabs between its cells, or `null` if it has no such lines. */
export function tabbedStatLines(text: string): string | null {
  if (/[\t|]/.test(text)) return null;
  let values = 0;
  const lines = text.split('\n').map((line) => {
    const words = line.length > LONGEST_LINE ? [] : line.trim().split(/\s+/);
    const headed = words.length > 3 ? valuesHeaded(words) : 0;
    values = headed || values;
    const isRow = values > 0 && words.length > values && words.slice(-values).every(isValue);
    if (!headed && !isRow) return line;
    return [words.slice(0, -values).join(' '), ...words.slice(-values)].join('\t');
  });
  return lines.filter((line) => line.includes('\t')).length > 1 ? lines.join('\n') : null;
}
