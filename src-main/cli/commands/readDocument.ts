import { type ParsedDocument, parseDocument } from '#shared/files/document';
import type { Kind } from '#shared/files/kinds';
import type { Result } from '#shared/util/result';
import { readUserFile } from '../../storage/read';
import { warn } from '../output';

/** Reads a `.sandtable` file, and prints its warnings. */
export async function readDocument<K extends Kind>(
  file: string,
  wanted: readonly K[],
): Promise<Result<ParsedDocument<K>>> {
  const bytes = await readUserFile(file);
  const parsed = bytes.ok ? parseDocument(bytes.value, wanted) : bytes;
  if (parsed.ok) for (const warning of parsed.value.warnings) warn(warning, file);
  return parsed;
}
