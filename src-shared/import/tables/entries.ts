// A legend written as lines: `DR = Defender retreats`, one entry to a line or several.
import { SIDE_WORDS } from '../../rules/effectWords';
import { LIMITS } from '../../util/limits';
import { filledCells, type SheetRow } from '../sheets/sheet';
import type { FoundTable } from './cells';

/** A stretch of a note. Its `code` is empty unless it explains one that the table uses. */
export interface Entry {
  code: string;
  meaning: string;
  /** As it was written. */
  text: string;
}

/** A word, and the sign that would make it a code: `=`, a colon, a dash, a bracket or a capital. */
const MARK = /(?<=^|[\s;,|(])([^\s=:;,|(]{1,8})( ?[=:]\s*| [-–—] | \(| (?=\p{Lu}))/gu;
const LIKE_CODE = /^[^\p{Ll}]\p{Ll}?[^\p{Ll}]{0,2}$/u;

/** Past these, text is prose and no legend. */
const [LONGEST_LINE, MOST_LINES] = [5000, 500];

const prose = (text: string): Entry => ({ code: '', meaning: '', text });

/** The different texts among a table's results. */
export function resultsOf({ rows, keyColumn }: FoundTable): Set<string> {
  const cells = rows.slice(0, LIMITS.tableRows).flatMap((row) => row.cells.toSpliced(keyColumn, 1));
  return new Set(cells.filter(Boolean));
}

/** A code may have a cell to itself, with its meaning in the next. */
function lineOf(row: SheetRow, results: ReadonlySet<string>): string {
  const cells = filledCells(row).filter((cell) => cell !== '=');
  let afterCode = false;
  const parts = cells.map((cell, at) => {
    if (at === cells.length - 1) return cell;
    afterCode = !afterCode && /^[^\s=]{1,8}$/.test(cell) && (at === 0 || results.has(cell));
    return afterCode ? `${cell.replace(/:$/, '')} =` : `${cell},`;
  });
  return parts
    .join(' ')
    .replace(/^[-*•] (?!=)|^(?:legend|key|results?|codes?) ?[:=]\s*(?=\S+ ?[=:(–—-])/i, '');
}

function entriesIn(line: string, results: ReadonlySet<string>, all: string): Entry[] {
  if (line.length > LONGEST_LINE) return [prose(line)];
  const marks = [...line.matchAll(MARK)].filter(({ 1: code = '', 2: sign = '', index }) => {
    const opens = index === 0 || /[.;,|/•·\n]\s*$/.test(line.slice(Math.max(0, index - 4), index));
    if (sign.includes('=')) return true;
    if (SIDE_WORDS.test(code)) return false;
    const isResult = results.has(code) && LIKE_CODE.test(code);
    if (/^ \(?$/.test(sign)) return opens && isResult;
    return index === 0 || isResult || (opens && LIKE_CODE.test(code));
  });
  const entries = marks.map(({ 0: mark, 1: code = '', index }, at) => {
    const text = line.slice(index, marks[at + 1]?.index).trim();
    const words = text.slice(mark.length).replace(/\s*(?:,? and|[,;|/•·])$/, '');
    const meaning = words.includes('(') ? words : words.replace(/\)\.?$/, '');
    return { code: meaning !== '' && all.includes(code) ? code : '', meaning, text };
  });
  const opening = line.slice(0, marks[0]?.index).trim();
  return /^\(?$/.test(opening) ? entries : [prose(opening), ...entries];
}

/** Whether even a line labelled `Notes:` is plainly a legend. */
export function isWholeLegend(line: string, results: ReadonlySet<string>): boolean {
  const entries = entriesIn(line, results, [...results].join('\n'));
  return !line.includes('\n') && entries.filter(({ code }) => results.has(code)).length > 1;
}

/** For each of a table's notes, what it says, cut up at each code. */
export function entriesInNotes(found: FoundTable): Entry[][] {
  const results = resultsOf(found);
  const all = [...results].join('\n');
  return found.notes.map((row, at) => {
    const line = row.verbatim ? row.cells.join() : lineOf(row, results);
    if (at >= MOST_LINES) return [prose(line)];
    const isLiteral = row.verbatim && (found.legend.length > 0 || !isWholeLegend(line, results));
    return isLiteral ? [prose(line)] : entriesIn(line, results, all);
  });
}
