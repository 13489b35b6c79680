import { access, constants, readFile, readdir, realpath, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { writeFile } from 'atomically';
import { tooLarge } from '#shared/hostRules';
import { LIMITS } from '#shared/limits';
import { fail, ok, type Failure, type Result } from '#shared/result';
import { causeOf, errorCode } from './causes';

/** Long enough for a virus scanner to let go, short enough to report a real refusal promptly. */
const RETRY_MILLISECONDS = 1000;

/** What `atomically` adds to the name of a file, or of its backup, while writing it. */
const LEFTOVER = /^(\.bak)?\.tmp-\d{10}[a-f\d]{6}$/;

export function backupPath(path: string): string {
  return `${path}.bak`;
}

/** Removes the temporary files of writes to `path` that were killed half-way, as best it can. */
async function sweep(path: string): Promise<void> {
  const [folder, name] = [dirname(path), basename(path)];
  for (const other of await readdir(folder).catch(() => [])) {
    if (other.startsWith(name) && LEFTOVER.test(other.slice(name.length))) {
      await rm(join(folder, other)).catch(() => undefined);
    }
  }
}

/** Afterwards the file is the old one or the new one, whole, even if the power fails. */
export async function writeAtomically(path: string, data: string | Uint8Array): Promise<void> {
  await writeFile(path, data, { timeout: RETRY_MILLISECONDS });
  await sweep(path);
}

/** Gives the cause if no backup could be made. */
async function backUp(path: string): Promise<string | undefined> {
  // Renaming over a read-only file would succeed, against its owner's wishes.
  await access(path, constants.W_OK);
  const { mode } = await stat(path);
  try {
    await writeFile(backupPath(path), await readFile(path), { mode, timeout: RETRY_MILLISECONDS });
    return undefined;
  } catch (error) {
    return `its backup “${basename(backupPath(path))}” could not be written, as ${causeOf(error)}`;
  }
}

function notSaved(path: string, cause: string): Failure {
  return fail(
    'not-saved',
    `“${basename(path)}” was not saved: ${cause}. Any earlier copy is unchanged. Try saving somewhere else.`,
  );
}

/** Saves a user's file, first keeping whatever it overwrites as a backup beside it. */
export async function writeUserFile(
  path: string,
  data: string | Uint8Array,
): Promise<Result<null>> {
  const bytes = Buffer.byteLength(data);
  if (bytes > LIMITS.fileBytes) return tooLarge(basename(path), bytes);
  try {
    // Left to itself, `atomically` would create a mistyped or unplugged folder.
    await access(await realpath(dirname(path)), constants.W_OK);
    const existing = await stat(path).catch((error: unknown) => {
      if (errorCode(error) !== 'ENOENT') throw error;
    });
    if (existing && !existing.isFile()) return notSaved(path, 'a folder or device has that name');
    const obstacle = existing && (await backUp(path));
    if (obstacle) return notSaved(path, obstacle);
    await writeAtomically(path, data);
    return ok(null);
  } catch (error) {
    return notSaved(path, causeOf(error));
  }
}
