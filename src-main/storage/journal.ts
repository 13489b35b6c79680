import { mkdir, open, readFile, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { AutosaveGeneration } from '#shared/host';
import { whenUnlocked } from './causes';
import { writeAtomically } from './replace';

/** One autosave generation: a file of JSON strings, one a line. The first is the snapshot. */
export class JournalFile {
  #bytesWritten = 0;
  /** Held until on disk, so that a failure leaves no gap. */
  #waiting = '';

  constructor(readonly path: string) {}

  get isOnDisk(): boolean {
    return this.#bytesWritten > 0;
  }

  async add(text: string): Promise<void> {
    this.#waiting += `${JSON.stringify(text)}\n`;
    if (this.isOnDisk) await this.#append();
    else {
      await mkdir(dirname(this.path), { recursive: true });
      await writeAtomically(this.path, this.#waiting);
    }
    this.#bytesWritten += Buffer.byteLength(this.#waiting);
    this.#waiting = '';
  }

  async #append(): Promise<void> {
    // Not opened for appending, which would recreate a deleted file without its snapshot.
    const file = await whenUnlocked(() => open(this.path, 'r+'));
    try {
      const bytes = Buffer.from(this.#waiting);
      // Writing at a known offset overwrites whatever a failed attempt left behind.
      for (let done = 0; done < bytes.length;) {
        const place = this.#bytesWritten + done;
        done += (await file.write(bytes, done, bytes.length - done, place)).bytesWritten;
      }
      await file.datasync();
    } finally {
      await file.close();
    }
  }
}

function parseLine(line: string): string | null {
  try {
    const value: unknown = JSON.parse(line);
    return typeof value === 'string' ? value : null;
  } catch {
    return null;
  }
}

/** Reads up to the first damaged line. */
export async function readJournal(path: string): Promise<AutosaveGeneration> {
  const texts: string[] = [];
  for (const line of (await readFile(path, 'utf8')).split('\n')) {
    const text = parseLine(line);
    if (text === null) break;
    texts.push(text);
  }
  const [snapshot = '', ...records] = texts;
  return { snapshot, records, writtenAt: Math.round((await stat(path)).mtimeMs) };
}
