import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { type Result, fail, ok } from '../../../result';
import { IMPORT_LIMITS, type Sheet, filledRows, tooBig } from './sheet';

/** The reader lays out every cell up to the furthest, filled or not. */
const LARGEST_EXTENT = 10_000_000;
const CELL = /<(?:\w+:)?c\b([^>]*?)(?:\/>|>([^]*?)<\/(?:\w+:)?c>)/g;
const MERGE = /<(?:\w+:)?mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g;

function columnNumber(letters: string): number {
  return letters.split('').reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

/**
 * Drops cells that are only formatted, shows errors such as #REF! that the reader would hide, and
 * repeats a cell down the rows that it is merged over. Gives `null` if the sheet is too far-flung.
 */
function prepareSheet(xml: string): string | null {
  const mergedTo = new Map(
    [...xml.matchAll(MERGE)].map(([, c, top, end]) => [`${c}${top}`, Number(end)]),
  );
  const merging = new Map<string, { cell: string; end: number }>();
  let [rows, columns] = [0, 0];
  const prepared = xml.replace(CELL, (cell, attributes: string, content?: string) => {
    const [address = '', column = '', row = '0'] = / r="([A-Z]+)(\d+)"/.exec(attributes) ?? [];
    if (!content) {
      const above = merging.get(column);
      return above && Number(row) <= above.end ? above.cell.replace(/ r="\w+"/, address) : '';
    }
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(column))];
    const shown = cell.replace(' t="e"', ' t="str"');
    merging.set(column, { cell: shown, end: mergedTo.get(column + row) ?? 0 });
    return shown;
  });
  if (rows * columns > LARGEST_EXTENT) return null;
  return prepared.replace(/<(?:\w+:)?dimension\b[^>]*\/>|<row\b[^>]*(?:\/>|>\s*<\/row>)/g, '');
}

/** Stored without compression, since the reader unpacks large files in a worker that pages forbid. */
function repack(bytes: Uint8Array): Result<Uint8Array> {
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
  for (const [name, content] of Object.entries(files)) {
    if (!/^xl\/worksheets\/[^/]+$/.test(name)) continue;
    const xml = prepareSheet(strFromU8(content));
    if (xml === null) {
      const advice = 'Copy the table to the top of a new workbook.';
      return fail('limit', `A sheet spreads past the limit of 10,000,000 cells. ${advice}`);
    }
    files[name] = strToU8(xml);
  }
  return ok(zipSync(files, { level: 0 }));
}

function cellText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  // What is left is a date, or a time of day, which a spreadsheet dates before 1905.
  const [, day = '', time = ''] = /^"(.+)T(\d\d:\d\d)/.exec(JSON.stringify(value ?? null)) ?? [];
  return day < '1905' ? time : day;
}

export async function readXlsx(bytes: Uint8Array): Promise<Result<Sheet[]>> {
  try {
    const packed = repack(bytes);
    if (!packed.ok) return packed;
    const sheets = await readXlsxFile(packed.value.slice().buffer);
    return ok(
      sheets.map(({ sheet, data }) => ({
        name: sheet,
        rows: filledRows(data.map((row) => row.map(cellText))),
      })),
    );
  } catch {
    return fail('damaged', 'The workbook is damaged or cut short. Save it again as .xlsx or CSV.');
  }
}
