import { strToU8 } from 'fflate';
import type { MarkerNames } from '../../rules/effectWords';
import type { SheetTable } from '../tables/kinds';
import { layOut } from './layout';
import { makeMarkdown } from './markdown';

/** Each is also the file's extension. */
export const EXPORT_FORMATS = ['csv', 'xlsx', 'md'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The bytes of a file that imports back as the same table. */
export async function exportTable(
  table: SheetTable,
  format: ExportFormat,
  markers: MarkerNames,
): Promise<Uint8Array> {
  const layout = layOut(table, markers);
  if (format === 'xlsx') return (await import('./xlsx')).makeXlsx(layout);
  if (format === 'csv') return strToU8((await import('./csv')).makeCsv(layout));
  return strToU8(makeMarkdown(layout));
}
