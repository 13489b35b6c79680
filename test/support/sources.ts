import { readFileSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from '../../scripts/paths.js';

/** Every source file under some top folders, in order of its path from the root. */
export function sourcesIn(...tops: string[]): { path: string; text: string }[] {
  return tops
    .flatMap((top) =>
      readdirSync(join(ROOT, top), { recursive: true, encoding: 'utf8' }).map(
        (path) => `${top}/${path.replaceAll(sep, '/')}`,
      ),
    )
    .filter((path) => /\.(?:ts|svelte)$/.test(path))
    .sort()
    .map((path) => ({ path, text: readFileSync(join(ROOT, path), 'utf8') }));
}
