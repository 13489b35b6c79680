import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths.js';

const markdown = new MarkdownIt();

const DOCS = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.(md|jpg)$/.test(path))
  .map((path) => join('docs', path));
const PAGES = ['README.md', ...DOCS.filter((path) => path.endsWith('.md'))];

const tokensOf = (page: string) => markdown.parse(readFileSync(join(ROOT, page), 'utf8'), {});

/** Its relative links and pictures, each with its file's path from the root. */
function linksIn(page: string) {
  return tokensOf(page)
    .flatMap((token) => token.children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .filter((link) => !/^[a-z]+:/.test(link))
    .map((link) => {
      const [path, anchor] = decodeURI(link).split('#');
      return { link, anchor, file: path ? relative(ROOT, join(ROOT, dirname(page), path)) : page };
    });
}

/** As GitHub makes them from its headings. */
function anchorsIn(page: string) {
  return tokensOf(page)
    .filter((_, at, tokens) => tokens[at - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-'),
    );
}

test.each(PAGES)('every link and picture in %s resolves', (page) => {
  const broken = linksIn(page).filter(
    ({ file, anchor }) =>
      !existsSync(join(ROOT, file)) || (anchor && !anchorsIn(file).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test('every page and picture of the manual is linked to', () => {
  const linked = PAGES.flatMap(linksIn).map(({ file }) => file);
  expect(DOCS.filter((path) => !linked.includes(path))).toEqual([]);
});
