import { strToU8, zipSync } from 'fflate';
import { type ExportLayout, sheetRows } from './layout';

// Written out here because write-excel-file packs a large sheet in a blob worker, which the
// page's content security policy forbids.

const SCHEMAS = 'http://schemas.openxmlformats.org';
const SHEET_XMLNS = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT = 'application/vnd.openxmlformats';

/** Style 1 is text and style 2 bold text. Format 49 keeps a range typed later from becoming a date. */
const STYLES = `<styleSheet ${SHEET_XMLNS}>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3"><xf numFmtId="0" fontId="0" xfId="0"/><xf numFmtId="49" fontId="0" xfId="0" applyNumberFormat="1"/><xf numFmtId="49" fontId="1" xfId="0" applyNumberFormat="1" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="${CONTENT}-package.relationships+xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${CONTENT}-officedocument.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${CONTENT}-officedocument.spreadsheetml.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${CONTENT}-officedocument.spreadsheetml.styles+xml"/>
</Types>`;

function relationships(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
    ([type, target], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

/** XML cannot hold control characters, and Excel reads `_x0041_` as an escape. */
function escaped(text: string): string {
  return text
    .replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, '')
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
}

function worksheet(layout: ExportLayout): string {
  const [grid = []] = layout.grids;
  const columns = (grid[0] ?? []).map((_, at) => {
    const width = Math.min(60, Math.max(14, ...grid.map((cells) => (cells[at]?.length ?? 0) + 2)));
    return `<col min="${at + 1}" max="${at + 1}" width="${width}" style="1" customWidth="1"/>`;
  });
  const rows = sheetRows(layout).map(({ cells, bold }, row) => {
    const each = cells.map(
      (text, column) =>
        `<c r="${columnLetters(column)}${row + 1}" s="${bold ? 2 : 1}" t="inlineStr"><is><t xml:space="preserve">${escaped(text)}</t></is></c>`,
    );
    return `<row r="${row + 1}">${each.join('')}</row>`;
  });
  return `<worksheet ${SHEET_XMLNS}><cols>${columns.join('')}</cols><sheetData>${rows.join('')}</sheetData></worksheet>`;
}

/** Every cell is text, so none can run as a formula. */
export function makeXlsx(layout: ExportLayout): Uint8Array {
  // Excel forbids some signs in a sheet's name, and more than 31 letters.
  const name =
    layout.name
      .slice(0, 31)
      .replace(/[^\p{L}\d -]/gu, '')
      .trim() || 'Table';
  const parts = {
    '[Content_Types].xml': CONTENT_TYPES,
    '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
    'xl/workbook.xml': `<workbook ${SHEET_XMLNS} xmlns:r="${RELATIONS}"><sheets><sheet name="${name}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships({
      worksheet: 'worksheets/sheet1.xml',
      styles: 'styles.xml',
    }),
    'xl/styles.xml': STYLES,
    'xl/worksheets/sheet1.xml': worksheet(layout),
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([path, xml]) => [path, strToU8(declaration + xml)]),
    ),
  );
}
