import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The path that a word on the command line names. A Linux file manager may pass a `file://` URL. */
export function pathInArgument(word: string): string {
  try {
    return fileURLToPath(word);
  } catch {
    // A plain path, or a URL of some other machine, which is then reported as a missing file.
    return resolve(word);
  }
}
