import Papa from 'papaparse';
import { fail, ok, type Result } from '../../util/result';
import { plainForm } from '../../util/words';
import type { Cells } from './read';
import { filledRows, unguardFormula } from './sheet';

/** Columns lined up with spaces, as they come out of a PDF. */
const SPACES = ' ';

/** A comma is last because it is the likeliest to be mere punctuation. */
export const SEPARATORS = ['\t', ';', '|', ',', SPACES] as const;

const NUMERIC =
  /^[<>=≤≥(+-]* ?\d[\d .+()/-]*(?:,[\d ]+|(?:or|and|to) [\w-]+|-[a-z]{3}|e[+-]\d+)?$/i;
const SAMPLE_LENGTH = 20_000;

function splitAtSpaces(line: string): string[] {
  const text = line.replace(/\u00a0/g, ' ').trim();
  if (/ {2}/.test(text)) return text.split(/ {2,}/);
  const range = '[<>≤≥]?=? ?[−-]?\\d+(?: ?[-–—] ?\\d+|:\\d+|\\+| or (?:less|more))?';
  const keyed = new RegExp(
    `^(${range}|\\d*d(?:\\d+|%)|target(?: number| #)?|roll)[:.)]? (.+)$`,
    'i',
  );
  return keyed.exec(text)?.slice(1) ?? [text];
}

/** With single spaces, a row's codes are parted only if the line above has a heading for each. */
function inColumns(lines: readonly string[]): string[][] {
  const rows = lines.map(splitAtSpaces);
  rows.forEach(([key = '', rest = ''], at) => {
    const [codes, above] = [rest.split(' '), lines[at - 1]?.trim().split(' ') ?? []];
    if (codes.length < 2 || /\p{Ll}{3}| {2}/u.test(lines[at]?.replace(key, '') ?? '')) return;
    if (rows[at - 1]?.length !== codes.length + 1) {
      const headings = above.splice(-codes.length).filter((word) => /\d/.test(word));
      if (headings.length < codes.length) return;
      rows[at - 1] = [above.join(' '), ...headings];
    }
    rows[at] = [key, ...codes];
  });
  return rows;
}

function split(text: string, separator: string): { lines: string[][]; badQuote?: number } {
  if (separator === SPACES) return { lines: inColumns(text.split('\n')) };
  // The parser sees a quotation mark only if it comes straight after the separator.
  const padded = new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*)*")`, 'gm');
  const { data, errors } = Papa.parse<string[]>(text.replace(padded, '$1$2'), {
    delimiter: separator,
    newline: '\n',
  });
  const [error] = errors;
  if (!error) return { lines: data };
  // Text pasted from a page has tabs between its cells and no quoting at all.
  return separator === '\t'
    ? { lines: text.split('\n').map((line) => line.split(separator)) }
    : { lines: data, badQuote: (error.row ?? 0) + 1 };
}

/** The separator that sets a number apart in the most rows, or failing that splits the most. */
function likeliestSeparator(text: string): string {
  const sample = text
    .slice(Math.max(0, text.lastIndexOf('\n', text.search(/[^\s,;]/))))
    .slice(0, SAMPLE_LENGTH)
    .replace(/^[\t ,;]*\n/gm, '');
  const lines = sample.split('\n').length;
  const trials = SEPARATORS.map((separator) => {
    // A quoted cell is evidence of a true separator, whatever spaces it holds.
    const tried =
      separator === SPACES ? sample.replace(/(^|,)"[^"]*(?:""[^"]*)*"$/gm, '$1') : sample;
    const rows = split(tried, separator).lines.filter((cells) => cells.length > 1);
    const numbered = rows.filter((cells) => cells.some((cell) => NUMERIC.test(plainForm(cell))));
    return { separator, score: numbered.length + rows.length / SAMPLE_LENGTH, rows: rows.length };
  });
  // Nearly any line splits at a space, so spaces count only where no true separator does.
  const marked = trials.filter(({ separator }) => separator !== SPACES);
  const isMarked = marked.some(({ score, rows }) => score >= 2 || rows > lines / 2);
  const [best] = (isMarked ? marked : trials).toSorted((a, b) => b.score - a.score);
  return best && best.score > 0 ? best.separator : ',';
}

/** Reads CSV, TSV and their kin. `text` has plain line feeds. */
export function readDelimited(text: string, chosen?: string): Result<Cells> {
  const declared = /^"?sep=([,;|\t])"?[,;\t ]*$/im.exec(text.slice(0, 20));
  const body = text.replace(declared?.[0] ?? '', '');
  const separator = chosen ?? declared?.[1] ?? likeliestSeparator(body);
  const { lines, badQuote } = split(body, separator);
  if (badQuote !== undefined) {
    const message =
      'A cell opens with a quotation mark that does not close at the end of the cell.';
    return fail('bad-quote', message, `row ${badQuote}`);
  }
  const rows = filledRows(lines);
  for (const row of rows) row.cells = row.cells.map(unguardFormula);
  return ok({ format: 'delimited', separator, sheets: [{ name: '', rows }] });
}
