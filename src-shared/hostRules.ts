import { LIMITS, inMegabytes } from './util/limits';
import { type Failure, fail } from './util/result';

export const EXTENSION = '.sandtable';

/** Autosave generations kept of each piece of work. */
export const KEPT_GENERATIONS = 5;

export const KEPT_RECENT_FILES = 10;

export const PLAYER_PAGE = 'player.html';

/** All that may be exported, by extension. Nothing here is a program. */
export const EXPORT_TYPES: Partial<Record<string, string>> = {
  '.csv': 'CSV',
  '.xlsx': 'Excel workbook',
  '.md': 'Markdown',
  '.txt': 'Text',
  '.pdf': 'PDF',
  '.png': 'PNG picture',
  '.html': 'Web page',
};

export function extensionOf(name: string): string {
  return /\.[a-z]+$/.exec(name.toLowerCase())?.[0] ?? '';
}

export function isDocumentName(name: string): boolean {
  return [EXTENSION, '.bak'].includes(extensionOf(name));
}

export function withExtension(name: string, extension = EXTENSION): string {
  return name.toLowerCase().endsWith(extension) ? name : name + extension;
}

/** A suggested name comes from a document's title, which may hold anything. */
export function fileNameFor(suggestion: string, extension = EXTENSION): string {
  const stem = suggestion
    .replace(/[<>:"/\\|?*\p{Cc}]/gu, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[. ]+/, '');
  const bare = withExtension(stem, extension).slice(0, -extension.length);
  return withExtension(Array.from(bare).slice(0, 60).join('').trim() || 'Untitled', extension);
}

export function tooLarge(name: string, bytes: number): Failure {
  const limit = inMegabytes(LIMITS.fileBytes);
  return fail('too-large', `“${name}” is ${inMegabytes(bytes)}, over the limit of ${limit}.`);
}

export function autosaveNotBegun(): Failure {
  return fail('autosave-not-begun', 'Autosave has not started. Save your work to a file.');
}

export type Queue = <T>(task: () => Promise<T>) => Promise<T>;

/** Runs tasks one at a time in the order given, whether or not the one before succeeded. */
export function makeQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const next = last.then(task);
    last = next.catch(() => undefined);
    return next;
  };
}
