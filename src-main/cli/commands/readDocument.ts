import { type ParsedDocument, parseDocument } from '#shared/files/document';
import type { Result } from '#shared/util/result';
import { readUserFile } from '../../storage/read';
import { warn } from '../output';

/** Reads a `.sandtable` file, and prints its warnings. */
export async function readDocument(file: string): Promise<Result<ParsedDocument>> {
  const bytes = await readUserFile(file);
  const parsed = bytes.ok ? parseDocument(bytes.value) : bytes;
  if (parsed.ok) for (const warning of parsed.value.warnings) warn(warning, file);
  return parsed;
}
