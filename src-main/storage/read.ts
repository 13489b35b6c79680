import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { tooLarge } from '#shared/hostRules';
import { LIMITS } from '#shared/util/limits';
import { type Result, fail, ok } from '#shared/util/result';
import { causeOf, errorCode, whenUnlocked } from './causes';

/** Reads a file that a user named. Its size and kind are checked before any of it is read. */
export async function readUserFile(path: string): Promise<Result<Uint8Array>> {
  const name = basename(path);
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) return fail('not-a-file', `“${name}” is a folder, not a file.`);
    // A pipe or a device may never end.
    if (!stats.isFile()) return fail('not-a-file', `“${name}” is not an ordinary file.`);
    if (stats.size > LIMITS.fileBytes) return tooLarge(name, stats.size);
    return ok(await whenUnlocked(() => readFile(path)));
  } catch (error) {
    return errorCode(error) === 'ENOENT'
      ? fail('missing', `“${name}” does not exist. It may have been moved or deleted.`)
      : fail('unreadable', `“${name}” could not be read: ${causeOf(error)}.`);
  }
}
