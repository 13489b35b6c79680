// Read here and not by a spreadsheet library, since an import needs what those leave out: merged
// cells, errors such as #REF!, and the size of a sheet before it is laid out.
import type { Archive } from './archive';
import { SheetBuilder } from './builder';
import { OVERFLOW_SHEET, withOverflow } from './overflow';
import { ImportRefusal, raised, type Sheet } from './sheet';
import { streamXml, type Attributes } from './xml';

function damaged(): never {
  throw new ImportRefusal('damaged', 'The workbook is damaged. Save it again as .xlsx or CSV.');
}

interface Element {
  name: string;
  attributes: Attributes;
  /** The value of a cell, or the words of a string, whatever styles divide them. */
  text: string;
  isRaised?: boolean;
}

/** The elements that a cell's text lies in. Formulas and hints at pronunciation are left out. */
const TEXT_ELEMENTS = ['v', 't', 'r', 'is'];

/** Visits each element of a part of the workbook as it closes. */
function visitXml(
  file: Uint8Array | undefined,
  visit: (element: Element, parent: Element | undefined) => void,
): void {
  const open: Element[] = [];
  streamXml(file ?? damaged(), {
    open(name, attributes, isEmpty) {
      // There may be millions of these, which have a format and nothing else.
      const isBlank = isEmpty && (name === 'c' || name === 'row');
      open.push({ name, attributes: isBlank ? {} : attributes(), text: '' });
    },
    text(text) {
      const element = open.at(-1);
      if (element?.name === 'v' || element?.name === 't') element.text += text;
    },
    close() {
      const [element = damaged(), parent] = [open.pop(), open.at(-1)];
      const { name, attributes, text, isRaised } = element;
      const run = attributes.val === 'superscript' && open.at(-2);
      if (run) run.isRaised = true;
      if (parent && TEXT_ELEMENTS.includes(name)) parent.text += isRaised ? raised(text) : text;
      visit(element, parent);
    },
  });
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

function readBook({ files }: Archive): Book {
  const book: Book = { sheets: [], strings: [], showsDate: [], dayOf1970: 25_569 };
  const linked = new Map<string | undefined, Uint8Array | undefined>();
  const formats = new Map<string | undefined, string | undefined>();
  const shared = new Set<Uint8Array>();
  function note({ name, attributes, text }: Element, parent: Element | undefined): void {
    const { Id, Type = '', Target = '', id, numFmtId, formatCode, date1904 } = attributes;
    if (name === 'Relationship') {
      const file = files[Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`];
      linked.set(Id, file);
      if (file && /\/(?:sharedStrings|styles)$/.test(Type)) shared.add(file);
    }
    if (name === 'sheet') book.sheets.push({ name: attributes.name ?? '', file: linked.get(id) });
    if (name === 'si') book.strings.push(text);
    if (parent?.name === 'numFmts') formats.set(numFmtId, formatCode);
    if (parent?.name === 'cellXfs')
      book.showsDate.push(isDateFormat(Number(numFmtId), formats.get(numFmtId)));
    if (date1904 === '1' || date1904 === 'true') book.dayOf1970 = 24_107;
  }
  visitXml(files['xl/_rels/workbook.xml.rels'], note);
  for (const file of [...shared, files['xl/workbook.xml']]) visitXml(file, note);
  // Sheets that shared a part would multiply the work that the archive's limit allows.
  if (new Set(book.sheets.map(({ file }) => file)).size < book.sheets.length) damaged();
  return book;
}

/** A day, or a time of day, which a spreadsheet dates before 1905. */
function dateText(date: string | number): string {
  // eslint-disable-next-line no-restricted-globals -- it converts a date, and reads no clock
  const [day = '', time = ''] = ((new Date(date).toJSON() as string | null) ?? damaged()).split(
    'T',
  );
  return day < '1905' ? time.slice(0, 5) : day;
}

function cellText({ attributes: { t: type = 'n', s: style }, text }: Element, book: Book): string {
  if (type === 'b') return String(text === '1');
  if (type === 'd') return dateText(text);
  if (type === 'n') {
    if (Number.isNaN(Number(text))) damaged();
    // A spreadsheet shows 15 digits, which hides the error in a sum such as 0.1 + 0.2.
    if (!book.showsDate[Number(style)]) return String(Number(Number(text).toPrecision(15)));
    return dateText(Math.round((Number(text) - book.dayOf1970) * 86_400) * 1000);
  }
  const words = type === 's' ? (book.strings[Number(text)] ?? damaged()) : text;
  // A character that XML cannot hold is written as in `_x000D_`.
  return words.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

/** `B3` is row 3 and, counting from 0, column 1. */
function placeOf(address = ''): { row: number; column: number } {
  const [, letters = '', row] = /^([A-Z]{1,3})([1-9]\d{0,6})$/.exec(address) ?? damaged();
  const column = Array.from(letters).reduce((sum, one) => sum * 26 + one.charCodeAt(0) - 64, 0);
  return { row: Number(row), column: column - 1 };
}

function readOverflow(book: Book): Map<string, string> {
  const rests = new Map<string, string>();
  const sheet = book.sheets.find(({ name }) => name === OVERFLOW_SHEET);
  if (!sheet) return rests;
  let number = '';
  visitXml(sheet.file, (element) => {
    if (element.name !== 'c' || element.text === '') return;
    const text = cellText(element, book);
    if (placeOf(element.attributes.r).column === 0) number = text;
    else rests.set(number, (rests.get(number) ?? '') + text);
  });
  return rests;
}

/** The sheets of an archive that holds `xl/workbook.xml`. */
export function readXlsx(archive: Archive): Sheet[] {
  const book = readBook(archive);
  const builder = new SheetBuilder();
  const rests = readOverflow(book);
  const own = book.sheets.filter(({ name }) => name !== OVERFLOW_SHEET);
  return own.map(({ name, file }) => {
    visitXml(file, (element) => {
      if (element.name === 'mergeCell') {
        const [start, end = start] = (element.attributes.ref ?? '').split(':');
        const [first, last] = [placeOf(start), placeOf(end)];
        builder.merge({
          top: first.row,
          bottom: last.row,
          left: first.column,
          right: last.column,
        });
      } else if (element.name === 'c' && element.text !== '') {
        const { row, column } = placeOf(element.attributes.r);
        builder.put(row, column, withOverflow(cellText(element, book), rests));
      }
    });
    return builder.finish(name);
  });
}
