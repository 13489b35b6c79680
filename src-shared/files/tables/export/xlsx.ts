import writeXlsxFile from 'write-excel-file/universal';
import { type Layout, sheetRows } from './layout';

const TEXT_FORMAT = '@';

/** Every cell is formatted as text, so none is a formula, and a range typed later stays a range. */
export async function makeXlsx(layout: Layout): Promise<Uint8Array> {
  const rows = sheetRows(layout).map(({ cells, bold }) =>
    cells.map((value) => ({
      value,
      type: String,
      format: TEXT_FORMAT,
      ...(bold && { fontWeight: 'bold' as const }),
    })),
  );
  const [grid = []] = layout.grids;
  const columns = (grid[0] ?? []).map((_, at) => ({
    width: Math.min(60, Math.max(12, ...grid.map((cells) => (cells[at]?.length ?? 0) + 2))),
  }));
  // Excel forbids some signs in a sheet's name, and more than 31 letters.
  const sheet =
    layout.name
      .replace(/[^\p{L}\d -]/gu, '')
      .slice(0, 31)
      .trim() || 'Table';
  const file = await writeXlsxFile(rows, { sheet, columns }).toBlob();
  return new Uint8Array(await file.arrayBuffer());
}
