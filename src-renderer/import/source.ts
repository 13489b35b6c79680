import { IMPORT_LIMITS, tooBig } from '#shared/import/sheets/sheet';
import { type Result, fail, ok } from '#shared/util/result';

/** Cells on their way in, from a file or the clipboard. */
export interface ImportSource {
  content: Uint8Array | string;
  fileName?: string;
}

export async function readForImport(file: File): Promise<Result<ImportSource>> {
  if (file.size > IMPORT_LIMITS.bytes) return tooBig('It is', file.size, IMPORT_LIMITS.bytes);
  try {
    return ok({ content: new Uint8Array(await file.arrayBuffer()), fileName: file.name });
  } catch {
    return fail('unreadable', 'It could not be read. It may be a folder, or have been moved.');
  }
}
