import { setTimeout as delay } from 'node:timers/promises';

const DENIED = 'you do not have permission, or it is read-only';

const CAUSES: Record<string, string> = {
  ENOENT: 'the file or its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EEXIST: 'a file has that name',
  EISDIR: 'it is a folder, not a file',
  EACCES: DENIED,
  EPERM: DENIED,
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the disk cannot hold a file so large',
  EBUSY: 'another program, such as a spreadsheet or a sync client, is using it',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'it is a link that leads back to itself',
  EIO: 'the disk reported a fault',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error ? (error as NodeJS.ErrnoException).code : undefined;
}

/** Words a file system error for a user. Anything else is a bug, and is thrown on. */
export function causeOf(error: unknown): string {
  const code = errorCode(error);
  if (code === undefined) throw error;
  return CAUSES[code] ?? `the system reported ${code}`;
}

/** Long enough for a sync client or a virus scanner to let go. */
const PATIENCE_MILLISECONDS = 8000;
const PAUSE_MILLISECONDS = 100;

/** Tries again while another program holds the file. If it never lets go, this throws `EBUSY`. */
export async function whenUnlocked<T>(attempt: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (errorCode(error) !== 'EBUSY' || Date.now() >= deadline) throw error;
      await delay(PAUSE_MILLISECONDS);
    }
  }
}
