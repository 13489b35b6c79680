// Nothing compiles the page's example, so this catches what most often spoils it: a name that moved.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths.js';
import { sourcesIn } from '../support/sources';

const page = readFileSync(join(ROOT, 'docs/contributing/new-mechanic.md'), 'utf8');

/** Each block of code names its file on its first line. */
const example = new MarkdownIt()
  .parse(page, {})
  .filter(({ type }) => type === 'fence')
  .map(({ content }) => ({ path: /src-\S+/.exec(content)![0], text: content }));

const files = [...example, ...sourcesIn('src-shared', 'src-renderer')];

test.each(example)('$path imports only what exists', ({ path, text }) => {
  const imports = [...text.matchAll(/import [^{;]*(?:\{([^}]*)\} )?from '(\.[^']+)'/g)];
  expect(imports).not.toEqual([]);
  for (const [, names = '', from] of imports) {
    const wanted = posix.join(path, '..', from);
    const source = files.find((file) => [wanted, `${wanted}.ts`].includes(file.path));
    expect(source, wanted).toBeDefined();
    const exported = [...source!.text.matchAll(/export \w+\*? (\w+)/g)].map(([, name]) => name);
    const imported = names.replaceAll('type ', '').match(/\w+/g) ?? [];
    expect(exported, wanted).toEqual(expect.arrayContaining(imported));
  }
});
