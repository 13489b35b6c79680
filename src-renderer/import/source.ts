import { IMPORT_LIMITS, tooBig } from '#shared/import/sheets/sheet';
import { fail, ok, type Result } from '#shared/util/result';

/** Cells on their way in, from a file or the clipboard. */
export interface ImportSource {
  content: Uint8Array | string;
  fileName?: string;
  /** Where `content` is copied HTML, the plain text that came with it, for the user to see. */
  shown?: string;
}

/** A browser, a word processor or a spreadsheet copies a table as HTML, which keeps its merged cells. */
export function pastedSource(clipboard: DataTransfer | null): ImportSource {
  const [text = '', html = ''] = ['text/plain', 'text/html'].map((type) =>
    clipboard?.getData(type),
  );
  const isTable = /<table\b/i.test(html) && /<\/t[dh]>\s*<t[dh]\b/i.test(html);
  // The clipboard may hold only a fragment, which this marks as a page.
  return isTable ? { content: `<html>${html}`, shown: text } : { content: text };
}

export async function readForImport(file: File): Promise<Result<ImportSource>> {
  if (file.size > IMPORT_LIMITS.bytes) return tooBig('It is', file.size, IMPORT_LIMITS.bytes);
  try {
    return ok({ content: new Uint8Array(await file.arrayBuffer()), fileName: file.name });
  } catch {
    return fail('unreadable', 'It could not be read. It may be a folder, or have been moved.');
  }
}
