import { access, constants, readFile, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { tooLarge } from '#shared/hostRules';
import { LIMITS } from '#shared/util/limits';
import { type Failure, type Result, fail, ok } from '#shared/util/result';
import { causeOf, errorCode, whenUnlocked } from './causes';
import { writeAtomically } from './replace';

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

export function backupPath(path: string): string {
  return `${path}.bak`;
}

function notSaved(path: string, cause: string, advice = 'Try saving somewhere else.'): Failure {
  return fail(
    'not-saved',
    `“${basename(path)}” was not saved: ${cause}. Any earlier copy is unchanged. ${advice}`,
  );
}

/** For work that takes minutes: says beforehand if its folder could not take the file. */
export async function refuseFolderOf(path: string): Promise<Failure | null> {
  try {
    // The dot makes a file in the folder's place an error too.
    await access(`${dirname(path)}/.`, constants.W_OK);
    return null;
  } catch (error) {
    return fail('not-saved', `“${basename(path)}” cannot be saved: ${causeOf(error)}.`);
  }
}

/** Saves a user's file, keeping whatever it overwrites as a backup beside it. */
export async function writeUserFile(
  path: string,
  data: string | Uint8Array,
): Promise<Result<null>> {
  const bytes = Buffer.byteLength(data);
  if (bytes > LIMITS.fileBytes) return tooLarge(basename(path), bytes);
  /** Added to the message of a failure while it is the backup that is being written. */
  let preface = '';
  try {
    const like = await stat(path).catch((error: unknown) => {
      if (errorCode(error) !== 'ENOENT') throw error;
      return undefined;
    });
    if (like && !like.isFile()) return notSaved(path, 'a folder or device has that name');
    // Renaming over a read-only file would succeed, against its owner's wishes.
    if (like) await access(path, constants.W_OK);
    // The backup comes second, so that a save with no room does not cost the earlier backup.
    const backUp = async (): Promise<void> => {
      const old = await whenUnlocked(() => readFile(path));
      preface = `its backup “${basename(backupPath(path))}” could not be written, as `;
      await writeAtomically(backupPath(path), old, { like });
      preface = '';
    };
    await writeAtomically(path, data, like && { like, beforeReplacing: backUp });
    return ok(null);
  } catch (error) {
    const advice =
      errorCode(error) === 'EBUSY'
        ? 'Close it there and try again, or choose another name.'
        : undefined;
    return notSaved(path, preface + causeOf(error), advice);
  }
}
