import { createHash, randomBytes } from 'node:crypto';
import type { Stats } from 'node:fs';
import { chmod, chown, readdir, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { errorCode, whenUnlocked } from './causes';

/** What is added to the name of a file, or of its backup, while it is written. */
const TEMPORARY_ENDING = /^(\.bak)?\.tmp-[a-f\d]{16}$/;

/** Most disks allow a name 255 bytes, and the ending needs some of them. */
const LONGEST_STEM_BYTES = 200;

export interface Replacement {
  /** The file whose owner and permissions the new one takes, where the disk has such things. */
  like?: Stats;
  /** Runs once the new contents are safely on disk. If it throws, the old file stays. */
  beforeReplacing?: () => Promise<void>;
}

const ignore = (): undefined => undefined;

function temporaryStem(name: string): string {
  const fits = Buffer.byteLength(name) <= LONGEST_STEM_BYTES;
  return fits ? name : createHash('sha256').update(name).digest('hex');
}

/** Removes the temporary files of writes that were killed half-way, as best it can. */
async function sweep(folder: string, stem: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    if (name.startsWith(stem) && TEMPORARY_ENDING.test(name.slice(stem.length))) {
      await rm(join(folder, name)).catch(ignore);
    }
  }
}

/** Windows refuses to rename over a file that is open elsewhere as if permission were lacking. */
async function renameOver(temporary: string, target: string): Promise<void> {
  try {
    await rename(temporary, target);
  } catch (error) {
    const denied = errorCode(error) === 'EPERM' || errorCode(error) === 'EACCES';
    if (!denied || process.platform !== 'win32') throw error;
    throw Object.assign(new Error(`${target} is in use`, { cause: error }), { code: 'EBUSY' });
  }
}

/** Afterwards the file is the old one or the new one, whole, even if the disk or the power fails. */
export async function writeAtomically(
  path: string,
  data: string | Uint8Array,
  { like, beforeReplacing }: Replacement = {},
): Promise<void> {
  // This follows a link. It fails for a new file, and for any file on some Windows virtual drives.
  const target = await realpath(path).catch(() => path);
  const [folder, stem] = [dirname(target), temporaryStem(basename(target))];
  await sweep(folder, stem);
  const temporary = join(folder, `${stem}.tmp-${randomBytes(8).toString('hex')}`);
  try {
    // Unlike a single `write`, this carries on after a short write, so a full disk is an error.
    await writeFile(temporary, data, { mode: like?.mode, flush: true });
    if (like) {
      // Network shares and memory sticks refuse these, which is no reason to lose a save.
      await chown(temporary, like.uid, like.gid).catch(ignore);
      await chmod(temporary, like.mode).catch(ignore);
    }
    await beforeReplacing?.();
    await whenUnlocked(() => renameOver(temporary, target));
  } catch (error) {
    await rm(temporary, { force: true }).catch(ignore);
    throw error;
  }
}
