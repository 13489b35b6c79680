// What the lines around a table give it: a name, settings and notes.
import { present } from '../../util/words';
import { cellAt, filledCells, type SheetRow } from '../sheets/sheet';
import { problemAt, type FoundTable } from './cells';
import { isResultHeading, isTargetHeading, nameInHeading } from './headings';
import { isTitle, labelled } from './lines';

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

/** Parts the lines before a table at its title. With no title, they are all `above`. */
export function partAtTitle(
  lines: readonly SheetRow[],
  followsTable: boolean,
): { above: SheetRow[]; title: string; below: SheetRow[] } {
  const at = titleAmong(lines, followsTable);
  const row = lines[at];
  if (!row) return { above: [...lines], title: '', below: [] };
  const above = lines.slice(0, at);
  if (labelled(row)) return { above, title: '', below: lines.slice(at) };
  const text = filledCells(row).join(' ');
  const title = row.heading ? text : text.replace(/^#+ |:$/g, '');
  return { above, title, below: lines.slice(at + 1) };
}

export function addLines(found: FoundTable, lines: readonly SheetRow[]): void {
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

export function nameOf(found: FoundTable, title: string, fallback: string): string {
  const keyHeading = cellAt(found.header, found.keyColumn);
  const others = found.header
    ? filledCells(found.header).filter((cell) => cell !== keyHeading)
    : [];
  const names = [
    found.label && present([found.settings.name ?? title, found.label]).join(': '),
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
