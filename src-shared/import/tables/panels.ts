// Repeated groups of columns are one table if their rolls run on, and several if they start again.
import { parseExpression } from '../../dice/expression';
import { LIMITS } from '../../util/limits';
import { present } from '../../util/words';
import { band, filledColumns } from '../blocks';
import { assumed } from '../readings';
import { cellAt, filledCells, type SheetRow } from '../sheets/sheet';
import type { Layout, Upright } from './cells';
import { bare, isKey, isKeyHeading, isResultHeading, nameInHeading } from './headings';
import { labelsIn, rollsOf, signsOnceSorted, startAgain } from './rolls';

const [SURE, EVEN, UNLIKELY] = [1, 0.5, 0.05];

interface Panel extends Upright {
  /** Its first column. */
  start: number;
}

/** The strips of columns that each have their own rolls. */
function panelsOf({ header, rows, keyColumn }: Upright): Panel[] {
  const corner = cellAt(header, keyColumn);
  const columns = filledColumns(rows);
  const lead = keyColumn - (columns[0] ?? 0);
  const keyColumns = [keyColumn];
  for (const column of columns) {
    const heading = cellAt(header, column);
    const isApart = !columns.includes(column - lead - 1) && isKeyHeading(heading);
    const isPastHeader = column >= (header?.cells.length ?? 0);
    const isHeaded =
      bare(heading) === bare(corner) || isApart || isPastHeader || parseExpression(heading).ok;
    const hasRoom = column > (keyColumns.at(-1) ?? 0) + 1 && column - lead < (columns.at(-1) ?? 0);
    if (isHeaded && hasRoom && isKey(cellAt(rows[0], column))) keyColumns.push(column);
  }
  if (keyColumns.length === 1) return [];
  return keyColumns.map((column, at) => {
    const [start, end] = [column - lead, (keyColumns[at + 1] ?? Infinity) - lead];
    const [top = null] = band(present([header]), start, end);
    // Dashes may fill the end of a short panel.
    const own = band(rows, start, end).filter(({ cells }) => /[^-–—]/.test(cells.join('')));
    return { header: top, rows: own, keyColumn: column, start };
  });
}

function labelOf({ header, keyColumn }: Upright): string {
  const corner = cellAt(header, keyColumn);
  const [only = '', other] = header ? filledCells(header).filter((cell) => cell !== corner) : [];
  return nameInHeading(corner) || (other === undefined && !isResultHeading(only) ? only : '');
}

/** One for each panel, or none, from the line above their header. */
function titlesOf(panels: readonly Panel[], above: SheetRow | undefined): string[] {
  const titles = panels.flatMap(
    ({ start }, at) => above?.cells.slice(start, panels[at + 1]?.start).find(Boolean) ?? [],
  );
  return new Set(titles).size === panels.length ? titles : [];
}

/** The panels end to end, under the first one's header. */
function joined({ keyColumn }: Upright, panels: readonly Panel[]): Upright {
  const rows = panels.flatMap((panel) => {
    const shift = panel.keyColumn - keyColumn;
    return panel.rows.map((row) => ({ ...row, cells: row.cells.slice(shift), shift }));
  });
  return { header: panels[0]?.header ?? null, rows, keyColumn };
}

/** The rolls may run down each panel in turn, or across them. With no header, it takes more to show. */
function runsOn({ rows, keyColumn }: Upright, areHeaded: boolean): boolean {
  const { isOrderly, isUnbroken } = signsOnceSorted(labelsIn(rows, keyColumn));
  return areHeaded ? isOrderly : isUnbroken;
}

/** A wide table may repeat its very rolls between columns that are all different, to guide the eye. */
function isOneWideTable(panels: readonly Panel[], headings: readonly string[][]): boolean {
  const results = headings.flatMap((cells) => cells.slice(1));
  return (
    results.length > panels.length &&
    new Set(results).size === results.length &&
    new Set(panels.map(({ rows, keyColumn }) => labelsIn(rows, keyColumn).join())).size === 1
  );
}

export function inPanels(table: Upright, above: SheetRow | undefined): Layout[] {
  const { header } = table;
  const panels = table.rows.length > LIMITS.tableRows ? [] : panelsOf(table);
  if (panels.length === 0) return [];
  const whole = joined(table, panels);
  const titles = titlesOf(panels, above);
  const headings = panels.map((panel) => (panel.header ? filledCells(panel.header) : []));
  // The header may be written over the first panel alone.
  const areAlike = new Set(present(headings.map((cells) => cells.map(bare).join()))).size < 2;
  const areHeaded = panels.every((panel) => panel.header);

  function scores(): [wrapped: number, apart: number] {
    const otherwise = areAlike ? UNLIKELY : 0;
    if (titles.length > 0) return [otherwise, SURE];
    if (areAlike && runsOn(whole, areHeaded)) return [SURE, UNLIKELY];
    if (!areHeaded || isOneWideTable(panels, headings)) return [otherwise, UNLIKELY];
    // The rolls neither run on nor start again, so one of them may be mistyped.
    if (areAlike && !startAgain(panels)) return [EVEN, EVEN];
    return [otherwise, panels.every((panel) => rollsOf(panel).isOrderly) ? SURE : UNLIKELY];
  }

  const [wrapped, apart] = scores();
  const message = 'The columns repeat, and were read as one table.';
  return [
    {
      id: 'wrapped',
      label: 'one wrapped table',
      score: wrapped,
      value: [whole],
      caveats: [assumed(message, header ? `row ${header.number}` : undefined)],
    },
    {
      id: 'side-by-side',
      label: 'tables side by side',
      score: apart,
      value: panels.map((panel, at) => ({ ...panel, label: titles[at] ?? labelOf(panel) })),
      caveats: [],
    },
  ];
}
