import { type Unzipped, strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { type Result, fail, ok } from '../../util/result';
import { IMPORT_LIMITS, type Sheet, filledRows, tooBig } from './sheet';

/** The reader lays out every cell up to the furthest, filled or not. */
const LARGEST_EXTENT = 10_000_000;
const CELL = /<(?:\w+:)?c\b([^>]*?)(?:\/>|>([^]*?)<\/(?:\w+:)?c>)/g;
const MERGE = /<(?:\w+:)?mergeCell ref="([A-Z]+)(\d+):([A-Z]+)(\d+)"/g;

function columnNumber(letters: string): number {
  return letters.split('').reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

/**
 * Drops cells that are only formatted, and shows errors such as #REF! that the reader would hide.
 * Gives `null` if the filled cells lie too far apart.
 */
function prepareSheet(xml: string): string | null {
  let [rows, columns] = [0, 0];
  const prepared = xml.replace(CELL, (cell, attributes: string, content?: string) => {
    if (!content) return '';
    const [, column = '', row = '0'] = / r="([A-Z]+)(\d+)"/.exec(attributes) ?? [];
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(column))];
    return cell.replace(' t="e"', ' t="str"');
  });
  if (rows * columns > LARGEST_EXTENT) return null;
  return prepared.replace(/<(?:\w+:)?dimension\b[^>]*\/>|<row\b[^>]*(?:\/>|>\s*<\/row>)/g, '');
}

/** The XML of each sheet, in the workbook's order. */
function sheetSources(files: Unzipped): string[] {
  const text = (path: string): string => strFromU8(files[path] ?? new Uint8Array());
  const links = text('xl/_rels/workbook.xml.rels').split('<');
  return [...text('xl/workbook.xml').matchAll(/<(?:\w+:)?sheet [^>]*?:id=("[^"]+")/g)].map(
    ([, id]) => {
      const link = links.find((tag) => tag.includes(`Id=${id}`)) ?? '';
      return text(`xl/${/Target="(?:\/xl\/)?([^"]+)"/.exec(link)?.[1]}`);
    },
  );
}

/** Repeats a result down the rows, and across the columns, that it is merged over. */
function fillMerges(lines: string[][], xml: string): void {
  for (const [, left = '', top, right = '', bottom] of xml.matchAll(MERGE)) {
    const [first, last] = [columnNumber(left) - 1, columnNumber(right)];
    const merged = lines.slice(Number(top) - 1, Number(bottom));
    const text = merged[0]?.[first] ?? '';
    // With nothing to its left it is a title, a note or a roll, and stays one cell.
    const beside = merged.filter((cells) => cells.slice(0, first).some((cell) => cell !== ''));
    for (const cells of beside) cells.fill(text, first, last);
  }
}

function unpack(bytes: Uint8Array): Result<Unzipped> {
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
  return ok(files);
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
    const files = unpack(bytes);
    if (!files.ok) return files;
    // Not compressed, or the reader would unpack it in a blob worker, which the page forbids.
    const sheets = await readXlsxFile(zipSync(files.value, { level: 0 }).slice().buffer);
    const sources = sheetSources(files.value);
    return ok(
      sheets.map(({ sheet, data }, at) => {
        const lines = data.map((row) => row.map(cellText));
        fillMerges(lines, sources[at] ?? '');
        return { name: sheet, rows: filledRows(lines) };
      }),
    );
  } catch {
    return fail('damaged', 'The workbook is damaged or cut short. Save it again as .xlsx or CSV.');
  }
}
