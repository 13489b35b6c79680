import { columnName } from '#shared/grid/square';
import { strToU8, zipSync } from 'fflate';

/** An xlsx file. Each sheet is lines of cells with commas between, then any ranges that are merged. */
export function workbook(sheets: Record<string, [cells: string, ...merged: string[]]>) {
  const each = Object.entries(sheets);
  const tags = (tag: (name: string, at: number) => string) =>
    each.map(([name], at) => tag(name, at)).join('');
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook><sheets>${tags((name, at) => `<sheet name="${name}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${tags((_, at) => `<Relationship Id="r${at}" Target="worksheets/${at}.xml"/>`)}</Relationships>`,
  };
  each.forEach(([, [text, ...merged]], at) => {
    const rows = text.split('\n').map((line, row) => {
      const cell = (words: string, column: number) =>
        `<c r="${columnName(column)}${row + 1}" t="inlineStr"><is><t>${words}</t></is></c>`;
      return `<row>${line.split(',').map(cell).join('')}</row>`;
    });
    const merges = merged.map((range) => `<mergeCell ref="${range}"/>`).join('');
    parts[`xl/worksheets/${at}.xml`] =
      `<worksheet><sheetData>${rows.join('')}</sheetData><mergeCells>${merges}</mergeCells></worksheet>`;
  });
  return zipSync(Object.fromEntries(Object.entries(parts).map(([k, xml]) => [k, strToU8(xml)])));
}
