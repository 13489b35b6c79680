// From a workbook to its tables: find the blocks, take a layout for each, and share out the lines
// between them.
import { assertDefined, fail, ok, type Problem, type Result } from '../../util/result';
import { quoted } from '../../util/words';
import { assumed, leftOut, listedChoices, numbering, takeReading } from '../readings';
import { filledCells, type Sheet, type SheetRow, type Workbook } from '../sheets/sheet';
import { findTableBlocks, type TableBlock } from './blocks';
import { onSheet, problemAt, type FoundTable, type Layout } from './cells';
import type { LayoutId } from './layoutIds';
import { proposeLayouts } from './layouts';
import { isAside, listDoubt } from './lists';
import { addLines, nameOf, partAtTitle } from './surroundings';

/** The layout that the user has chosen for a block, if any. */
export type LayoutChoices = (block: number) => LayoutId | undefined;

/** A block with what has been made of it. One with no `layout` has no rows to roll on. */
interface Judged {
  block: TableBlock;
  index: number;
  layouts: Layout[];
  layout: Layout | undefined;
  doubt: Problem | null;
  /** An `aside` is worth keeping as a table's notes, and a `list` is not. */
  kind: 'table' | 'legend' | 'aside' | 'list';
}

/** A table's block, with the lines that belong to it. */
interface Section extends Judged {
  title: string;
  lines: SheetRow[];
  legend: SheetRow[];
}

const placeOf = ({ header, rows }: TableBlock): string => `row ${(header ?? rows[0])?.number}`;

function judge(block: TableBlock, index: number, choices?: LayoutChoices): Judged {
  const layouts = block.start.isLegend ? [] : proposeLayouts(block);
  const [best] = layouts;
  const chosen = layouts.find(({ id }) => id === choices?.(index));
  const judged = { block, index, layouts, layout: chosen ?? best };
  if (!best) return { ...judged, doubt: null, kind: block.start.isLegend ? 'legend' : 'aside' };
  const place = placeOf(block);
  const asList = best.id === 'down' ? listDoubt(block) : null;
  const message = 'It is not clear how the table is laid out.';
  const clear = takeReading(layouts, { code: 'which-layout', message, place });
  const unclear = clear.ok ? null : (clear.problems[0] ?? null);
  const doubt = asList ? { code: 'not-results', message: asList, place } : unclear;
  const kind = asList ? 'list' : isAside(block, best) ? 'aside' : 'table';
  return { ...judged, doubt: chosen ? null : doubt, kind };
}

/** Gives each loose line and legend to its table. `lists` are the names of those left out. */
function sectionsIn(
  judged: readonly Judged[],
  after: SheetRow[],
  skipsLists: boolean,
): { sections: Section[]; lists: string[] } {
  const hasTable = judged.some(({ kind, block }) => kind === 'table' && block.header);
  const sections: Section[] = [];
  const lists: string[] = [];
  let loose: SheetRow[] = [];
  const gather = (...groups: SheetRow[][]): void => groups.flat().forEach((row) => loose.push(row));
  for (const one of judged) {
    const { block, kind } = one;
    const previous = sections.at(-1);
    const cells = block.header ? [block.header, ...block.rows] : block.rows;
    if (kind === 'legend' && previous) {
      previous.legend = previous.legend.concat(previous.legend.length > 0 ? block.rows : cells);
      gather(block.before);
    } else if (kind === 'list' && skipsLists) {
      const { above, title, below } = partAtTitle(block.before, previous !== undefined);
      lists.push(title === '' ? `at ${placeOf(block)}` : quoted(title));
      gather(above, below);
    } else if (!one.layout || (kind === 'aside' && hasTable)) gather(block.before, cells);
    else {
      gather(block.before);
      const { above, title, below } = partAtTitle(loose, previous !== undefined);
      if (previous) previous.lines = previous.lines.concat(above);
      sections.push({ ...one, title, lines: previous ? below : above.concat(below), legend: [] });
      loose = [];
    }
  }
  const last = sections.at(-1);
  if (last) last.lines = last.lines.concat(loose, after);
  return { sections, lists };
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

function tablesOf(section: Section, { name }: Sheet, workbook: Workbook): FoundTable[] {
  const { id, value: parts, caveats } = assertDefined(section.layout, 'a layout');
  const sheet = workbook.format === 'xlsx' ? name : '';
  const { header, before } = section.block;
  const width = header && !header.afterGap ? header.cells.length : 0;
  const upper = before.slice(-1).filter((row) => width > 2 && filledCells(row).length === width);
  const message = 'This looks like another line of headings. It was kept as a note.';
  const unread = upper.map(({ number }) => assumed(message, `row ${number}`));
  const labels = new Set(parts.map(({ label }) => label));
  const lines = section.lines.filter((row) => !filledCells(row).every((cell) => labels.has(cell)));
  return parts.map((part) => {
    const found: FoundTable = {
      ...part,
      name: '',
      sheet,
      block: section.index,
      layouts: section.layouts,
      layout: id,
      doubt: section.doubt && onSheet(sheet, section.doubt),
      settings: {},
      legend: section.legend,
      notes: [],
      warnings: [...unread, ...caveats].map((caveat) => onSheet(sheet, caveat)),
    };
    addLines(found, lines);
    if (workbook.separator === ',' && !found.turnedFrom) gatherSpills(found);
    found.name = nameOf(found, section.title, workbook.name);
    return found;
  });
}

/** Every table in a workbook, in order, each with a name of its own. */
export function findTables(workbook: Workbook, chosen?: LayoutChoices): Result<FoundTable[]> {
  let count = 0;
  const sheets = workbook.sheets.map((sheet) => {
    const { blocks, after } = findTableBlocks(sheet);
    const judged = blocks.map((block) => judge(block, count++, chosen));
    return { sheet, judged, after };
  });
  // With no table anywhere, a list is kept, so that the user is told why it will not do.
  const hasTable = sheets.some(({ judged }) => judged.some(({ kind }) => kind === 'table'));
  const skipped: string[] = [];
  const tables = sheets.flatMap(({ sheet, judged, after }) => {
    const { sections, lists } = sectionsIn(judged, after, hasTable);
    for (const list of lists) skipped.push(sheet.name ? `${list} on ${quoted(sheet.name)}` : list);
    return sections.flatMap((section) => tablesOf(section, sheet, workbook));
  });
  const which = `${skipped.length > 1 ? 'Each of the lists' : 'The list'} ${listedChoices(skipped, 'and')}`;
  const lists = leftOut(`${which} is no table of results, and`);
  const numbered = numbering();
  for (const table of tables) {
    table.name = numbered(table.name);
    if (skipped.length > 0) table.warnings.push(lists);
  }
  if (tables.length > 0) return ok(tables);
  const needs =
    'It needs a column of targets or rolls, such as 12 or 4–6, and a column of results.';
  return fail('no-table', `No table was found. ${needs}`);
}
