// Read here and not by a spreadsheet library, since an import needs what those leave out: merged
// cells, errors such as #REF!, and the size of a sheet before it is laid out.
import { type Unzipped, strFromU8, unzipSync } from 'fflate';
import { Parser } from 'saxen';
import { type Result, assertDefined, fail, ok } from '../../util/result';
import { IMPORT_LIMITS, type Sheet, filledRows, tooBig } from './sheet';

/** Every cell up to the furthest filled one is laid out. */
const LARGEST_EXTENT = 10_000_000;

interface Element {
  name: string;
  attributes: Partial<Record<string, string>>;
  /** The value of a cell, or the words of a string, whatever styles divide them. */
  text: string;
}

/** The elements that a cell's text lies in. Formulas and hints at pronunciation are left out. */
const TEXT_ELEMENTS = ['v', 't', 'r', 'is'];

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Visits each element of an XML file as it closes. A sheet is too large to hold as a tree. */
function visitXml(
  file: Uint8Array | undefined,
  visit: (element: Element, parent: string | undefined) => void,
): void {
  const open: Element[] = [];
  function addText(text: string): void {
    const element = open.at(-1);
    if (element?.name === 'v' || element?.name === 't') element.text += text;
  }
  new Parser()
    .on('openTag', (name, raw, decode) => {
      const attributes: Element['attributes'] = {};
      for (const [key, value] of Object.entries(raw()))
        attributes[withoutPrefix(key)] = decode(value);
      open.push({ name: withoutPrefix(name), attributes, text: '' });
    })
    .on('text', (text, decode) => addText(decode(text)))
    .on('cdata', addText)
    .on('closeTag', () => {
      const [element, parent] = [assertDefined(open.pop(), 'an element'), open.at(-1)];
      if (parent && TEXT_ELEMENTS.includes(element.name)) parent.text += element.text;
      visit(element, parent?.name);
    })
    .parse(strFromU8(assertDefined(file, 'a part of the workbook')));
}

/** What the cells of every sheet refer to. */
interface Book {
  sheets: { name: string; file: Uint8Array | undefined }[];
  strings: string[];
  /** For each style of cell, whether it shows a number as a date or a time. */
  showsDate: boolean[];
  /** The number that it gives to 1 January 1970. Old Macs count days from 1904, not 1900. */
  dayOf1970: number;
}

/** The ranges of built-in number formats that are dates or times, in any language. */
const DATE_FORMATS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;

/** A format of the author's own is a date if, apart from literal text, it has a date's letters. */
function isDateFormat(id: number, code = ''): boolean {
  const letters = code.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]/gi, '');
  return /[dhmsy]/i.test(letters) || DATE_FORMATS.some(([from, to]) => id >= from && id <= to);
}

function readBook(files: Unzipped): Book {
  const book: Book = { sheets: [], strings: [], showsDate: [], dayOf1970: 25_569 };
  const linked = new Map<string | undefined, Uint8Array | undefined>();
  const formats = new Map<string | undefined, string | undefined>();
  function note({ name, attributes, text }: Element, parent: string | undefined): void {
    const { Id, Type = '', Target = '', id, numFmtId, formatCode, date1904 } = attributes;
    if (name === 'Relationship') {
      const file = files[Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`];
      linked.set(Id, file);
      if (file && /\/(?:sharedStrings|styles)$/.test(Type)) visitXml(file, note);
    }
    if (name === 'sheet') book.sheets.push({ name: attributes.name ?? '', file: linked.get(id) });
    if (name === 'si') book.strings.push(text);
    if (parent === 'numFmts') formats.set(numFmtId, formatCode);
    if (parent === 'cellXfs')
      book.showsDate.push(isDateFormat(Number(numFmtId), formats.get(numFmtId)));
    if (date1904 === '1' || date1904 === 'true') book.dayOf1970 = 24_107;
  }
  visitXml(files['xl/_rels/workbook.xml.rels'], note);
  visitXml(files['xl/workbook.xml'], note);
  return book;
}

/** A day, or a time of day, which a spreadsheet dates before 1905. */
function dateText(date: string | number): string {
  // eslint-disable-next-line no-restricted-globals -- it converts a date, and reads no clock
  const [day = '', time = ''] = new Date(date).toISOString().split('T');
  return day < '1905' ? time.slice(0, 5) : day;
}

function cellText({ attributes: { t: type = 'n', s: style }, text }: Element, book: Book): string {
  if (text === '') return '';
  if (type === 'b') return String(text === '1');
  if (type === 'd') return dateText(text);
  if (type === 'n') {
    if (Number.isNaN(Number(text))) throw new Error('Expected a number');
    if (!book.showsDate[Number(style)]) return String(Number(text));
    return dateText(Math.round((Number(text) - book.dayOf1970) * 86_400) * 1000);
  }
  const words = type === 's' ? assertDefined(book.strings[Number(text)], 'a string') : text;
  // A character that XML cannot hold is written as in `_x000D_`.
  return words
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .trim();
}

/** `B3` is row 2 and column 1, counting from 0. */
function placeOf(address = ''): { row: number; column: number } {
  const [, letters = '', row] = assertDefined(/^([A-Z]+)([1-9]\d*)$/.exec(address), 'an address');
  const column = Array.from(letters).reduce((sum, one) => sum * 26 + one.charCodeAt(0) - 64, 0);
  return { row: Number(row) - 1, column: column - 1 };
}

/** Repeats a result down the rows, and across the columns, that it is merged over. */
function fillMerge(lines: string[][], range: string): void {
  const [start, end = start] = range.split(':');
  const [first, last] = [placeOf(start), placeOf(end)];
  const merged = lines.slice(first.row, last.row + 1);
  const text = merged[0]?.[first.column] ?? '';
  // With nothing to its left it is a title, a note or a roll, and stays one cell.
  const beside = merged.filter((cells) => cells.slice(0, first.column).some(Boolean));
  for (const cells of beside) cells.fill(text, first.column, last.column + 1);
}

/** `null` if the filled cells lie too far apart. */
function readLines(file: Uint8Array | undefined, book: Book): string[][] | null {
  const filled: { row: number; column: number; text: string }[] = [];
  const merges: string[] = [];
  let [rows, columns] = [0, 0];
  visitXml(file, (element) => {
    if (element.name === 'mergeCell') merges.push(element.attributes.ref ?? '');
    const text = element.name === 'c' && cellText(element, book);
    if (!text) return;
    const { row, column } = placeOf(element.attributes.r);
    [rows, columns] = [Math.max(rows, row + 1), Math.max(columns, column + 1)];
    filled.push({ row, column, text });
  });
  if (rows * columns > LARGEST_EXTENT) return null;
  const lines = Array.from({ length: rows }, () => Array<string>(columns).fill(''));
  for (const { row, column, text } of filled) assertDefined(lines[row], 'a row')[column] = text;
  for (const range of merges) fillMerge(lines, range);
  return lines;
}

function readSheets(bytes: Uint8Array): Result<Sheet[]> {
  const { unpackedBytes } = IMPORT_LIMITS;
  let unpacked = 0;
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) =>
      (unpacked += originalSize) <= unpackedBytes && /\.(?:xml|rels)$/.test(name),
  });
  if (unpacked > unpackedBytes) return tooBig('Unpacked, the workbook is', unpacked, unpackedBytes);
  if (!('xl/workbook.xml' in files)) {
    return fail('not-a-table', 'This is not an Excel workbook. Save the table as .xlsx or CSV.');
  }
  const book = readBook(files);
  const sheets: Sheet[] = [];
  for (const { name, file } of book.sheets) {
    const lines = readLines(file, book);
    if (!lines) {
      const advice = 'Copy the table to the top of a new workbook.';
      return fail('limit', `A sheet spreads past the limit of 10,000,000 cells. ${advice}`);
    }
    sheets.push({ name, rows: filledRows(lines) });
  }
  return ok(sheets);
}

export function readXlsx(bytes: Uint8Array): Result<Sheet[]> {
  try {
    return readSheets(bytes);
  } catch {
    // The archive or its XML does not read, or a part refers to something that is not there.
    return fail('damaged', 'The workbook is damaged or cut short. Save it again as .xlsx or CSV.');
  }
}
