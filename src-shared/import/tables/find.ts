import { fail, ok, type Result } from '../../util/result';
import { folded, quoted } from '../../util/words';
import { cellAt, filledCells, type Sheet, type SheetRow, type Workbook } from '../sheets/sheet';
import { findBlocks } from './blocks';
import { problemAt, type FoundTable, type RowBlock } from './cells';
import { isResultHeading, isTargetHeading, nameInHeading } from './headings';
import { isTitle, labelled, sideBySide, turnedTable } from './lines';

/** The last heading above a table, or else the first short line of the nearest group of lines. */
function titleAmong(lines: readonly SheetRow[], followsTable: boolean): number {
  const marked = lines.findLastIndex(
    (row) => row.heading === true || labelled(row)?.label === 'name',
  );
  if (marked >= 0) return marked;
  let at = lines.findLastIndex(isTitle);
  const joinsAbove = (line?: SheetRow): boolean => line !== undefined && isTitle(line);
  while (at > 0 && !lines[at]?.afterGap && joinsAbove(lines[at - 1])) at--;
  const hangsFromTable = followsTable && at === 0 && !lines[0]?.afterGap && lines.length > 1;
  return hangsFromTable ? lines.findLastIndex(isTitle) || -1 : at;
}

function titleText(row: SheetRow): string {
  const text = filledCells(row).join(' ');
  return row.heading ? text : text.replace(/^#+ |:$/g, '');
}

function addLines(found: FoundTable, lines: readonly SheetRow[]): void {
  for (const row of lines) {
    const line = labelled(row);
    if (line?.label === 'notes') found.notes.push({ ...row, cells: [line.value], verbatim: true });
    else if (line) found.settings[line.label] = line.value;
    else if (!row.heading) found.notes.push(row);
    if (!line && /^\W*\d[^|]{0,20}\|/.test(cellAt(row, 0))) {
      const message = 'This looks like a row, but lies outside the table. It was read as a note.';
      found.warnings.push(problemAt(found, row, 0, { code: 'stray-row', message }));
    }
  }
}

/** In a CSV file typed by hand, a comma in the last cell makes it spill past the header. */
function gatherSpills(found: FoundTable): void {
  const width = found.header?.cells.length ?? 0;
  if (width < 2 || found.keyColumn === width - 1) return;
  found.rows = found.rows.map((row) => {
    if (row.cells.length <= width || row.cells.slice(width - 1).includes('')) return row;
    const text = row.cells.slice(width - 1).join(', ');
    const message = `The row has more cells than the header, so the last was read as ${quoted(text)}.`;
    found.warnings.push(problemAt(found, row, width - 1, { code: 'spill', message }));
    return { ...row, cells: [...row.cells.slice(0, width - 1), text] };
  });
}

/** A long table may go on under a repeat of its header, below itself or beside itself. */
function joinIfContinued(found: FoundTable | undefined, block: RowBlock): boolean {
  if (!found?.header || !block.header || block.before.length > 0) return false;
  if (filledCells(found.header).join() !== filledCells(block.header).join()) return false;
  const keys = new Set(found.rows.map((row) => cellAt(row, found.keyColumn)));
  const first = (rows: SheetRow[], column: number): number => parseInt(cellAt(rows[0], column));
  const restarts = first(found.rows, found.keyColumn) === first(block.rows, block.keyColumn);
  if (restarts || block.rows.some((row) => keys.has(cellAt(row, block.keyColumn)))) return false;
  const shift = block.keyColumn - found.keyColumn;
  if (shift < 0 || (shift === 0 && block.header.afterGap)) return false;
  found.rows.push(...block.rows.map((row) => ({ ...row, cells: row.cells.slice(shift) })));
  return true;
}

function nameOf(found: FoundTable, title: string, fallback: string): string {
  const keyHeading = cellAt(found.header, found.keyColumn);
  const others = found.header
    ? filledCells(found.header).filter((cell) => cell !== keyHeading)
    : [];
  const names = [
    found.settings.name,
    isTargetHeading(keyHeading) ? nameInHeading(keyHeading) : '',
    title,
    nameInHeading(keyHeading),
    /^(?:sheet|tabelle|feuil|hoja|foglio|arkusz|blad) ?\d+$/i.test(found.sheet) ? '' : found.sheet,
    others.length === 1 ? others.find((heading) => !isResultHeading(heading)) : '',
    fallback,
  ];
  return (names.find((name) => name) ?? 'Table').replace(/\s*\n\s*/g, ' ').slice(0, 200);
}

function tablesIn(sheet: Sheet, workbook: Workbook): FoundTable[] {
  const turned = turnedTable(sheet.rows);
  const tables: FoundTable[] = [];
  const titles = new Map<FoundTable, string>();
  for (const part of turned ? [turned.rows] : sideBySide(sheet.rows)) {
    const { blocks, after } = findBlocks(part);
    blocks.forEach((block, index) => {
      if (joinIfContinued(tables.at(-1), block)) return;
      const { before, header, rows, keyColumn, legend } = block;
      const lines = turned?.around ?? before;
      const previous = index > 0 ? tables.at(-1) : undefined;
      const at = titleAmong(lines, previous !== undefined);
      const found: FoundTable = {
        header,
        rows,
        keyColumn,
        legend,
        name: '',
        sheet: workbook.format === 'xlsx' ? sheet.name : '',
        turned: turned !== null,
        settings: {},
        notes: [],
        warnings: [],
      };
      addLines(previous ?? found, at < 0 ? lines : lines.slice(0, at));
      const [title, ...below] = at < 0 ? [] : lines.slice(at);
      if (title && labelled(title)) below.unshift(title);
      else if (title) titles.set(found, titleText(title));
      addLines(found, below);
      if (workbook.separator === ',' && !turned) gatherSpills(found);
      tables.push(found);
    });
    const last = tables.at(-1);
    if (last) addLines(last, after);
  }
  for (const found of tables) found.name = nameOf(found, titles.get(found) ?? '', workbook.name);
  return tables;
}

/** Every table in a workbook, in order, each with a name of its own. */
export function findTables(workbook: Workbook): Result<FoundTable[]> {
  const tables = workbook.sheets.flatMap((sheet) => tablesIn(sheet, workbook));
  const uses = new Map<string, number>();
  for (const table of tables) {
    const count = (uses.get(folded(table.name)) ?? 0) + 1;
    uses.set(folded(table.name), count);
    if (count > 1) table.name = `${table.name.slice(0, 190)} ${count}`;
  }
  if (tables.length > 0) return ok(tables);
  const needs =
    'It needs a column of targets or rolls, such as 12 or 4–6, and a column of results.';
  return fail('no-table', `No table was found. ${needs}`);
}
