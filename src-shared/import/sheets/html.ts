// A web page, or what a browser or a word processor copies, as the rows of one sheet.
import { defaultTreeAdapter, parse, type DefaultTreeAdapterTypes as Html } from 'parse5';
import { ok, type Result } from '../../util/result';
import { SheetBuilder } from './builder';
import { cellAt, ImportRefusal, keepWithin, raised, unlessRefused, type Sheet } from './sheet';

const UNSEEN = /^(?:head|script|style|noscript|template|svg|select|button|textarea|iframe)$/;
/** A wiki's footnote marks and edit links, and the rulers of a spreadsheet saved as a page. */
const FURNITURE = /(?:^| )(?:reference|mw-editsection|sr-only|row-header|column-header|freezebar)/;
const HEADING = /^(?:h[1-6]|caption|figcaption|summary)$/;
const BLOCK = /^(?:br|hr|p|div|li|d[ltd]|[uo]l|table|tr|pre|blockquote|section|article|center)$/;
/** The widest that HTML lets a cell be. */
const MOST_SPANNED = 1000;

/** Parses as a browser would, however loosely the page is written. Nothing is run or fetched. */
function parseHtml(source: string): Html.Document {
  let [elements, depth] = [0, 0];
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createElement(...parts) {
      keepWithin('elements', ++elements);
      return defaultTreeAdapter.createElement(...parts);
    },
    onItemPush: () => keepWithin('nesting', ++depth),
    onItemPop: () => (depth -= 1),
  };
  return parse(source, { treeAdapter });
}

function attribute({ attrs }: Html.Element, name: string): string | undefined {
  return attrs.find((one) => one.name === name)?.value;
}

function isShown(node: Html.Node): node is Html.Element {
  return (
    'tagName' in node &&
    !UNSEEN.test(node.tagName) &&
    attribute(node, 'hidden') === undefined &&
    !FURNITURE.test(attribute(node, 'class') ?? '') &&
    !/display: ?none/i.test(attribute(node, 'style') ?? '')
  );
}

/** The outermost elements within `parent` that have one of these names. */
function within(parent: Html.ParentNode, names: RegExp): Html.Element[] {
  return parent.childNodes
    .filter(isShown)
    .flatMap((child) => (names.test(child.tagName) ? [child] : within(child, names)));
}

function rawText(node: Html.Node): string {
  if ('value' in node) return node.value.replace(/\s+/g, ' ');
  if (!isShown(node)) return '';
  // A die's face or a tick is often a picture.
  if (node.tagName === 'img') return attribute(node, 'alt') ?? '';
  const text = node.childNodes.map(rawText).join('');
  if (node.tagName === 'sup') return raised(text);
  if (/^t[dh]$/.test(node.tagName)) return `${text} `;
  return BLOCK.test(node.tagName) || HEADING.test(node.tagName) ? `\n${text}\n` : text;
}

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.replace(/ +/g, ' ').trim())
    .filter(Boolean);
}

const textOf = (node: Html.Node): string => linesOf(rawText(node)).join('\n');

/** The words of some HTML, with a line for each paragraph. It may throw a `ImportRefusal`. */
export function textOfHtml(source: string): string {
  return parseHtml(source).childNodes.map(textOf).join('');
}

/** Puts a table's cells below row `above`, each in the first place that no span has taken. */
function placeCells(
  table: Html.Element,
  builder: SheetBuilder,
  above: number,
): { height: number; width: number } {
  const rows = within(table, /^tr$/);
  /** For each column, the last row that is taken. */
  const taken: number[] = [];
  rows.forEach((tr, at) => {
    const top = above + at + 1;
    let left = 0;
    for (const cell of within(tr, /^t[dh]$/)) {
      const start = left;
      while ((taken[left] ?? 0) >= top) left++;
      const [across = 1, down = 1] = ['colspan', 'rowspan'].map((name) =>
        parseInt(attribute(cell, name) ?? '1'),
      );
      const right = left + (across > 1 ? Math.min(across, MOST_SPANNED) : 1) - 1;
      // A span of no rows means all that remain.
      const bottom = Math.min(
        above + rows.length,
        down === 0 ? Infinity : top + (down > 1 ? down - 1 : 0),
      );
      builder.spend(right - start + 1);
      builder.put(top, left, textOf(cell));
      if (right > left || bottom > top) builder.merge({ top, bottom, left, right });
      while (left <= right) taken[left++] = bottom;
    }
  });
  return { height: rows.length, width: taken.length };
}

/** A table that holds another, or has a single cell, only lays out the page. */
function holdsData(element: Html.Element): boolean {
  return (
    element.tagName === 'table' &&
    within(element, /^table$/).length === 0 &&
    within(element, /^t[dh]$/).length > 1
  );
}

/** A heading is a marked row, any other line a lone cell, and each table starts after a gap. */
export function readHtml(source: string): Sheet {
  const builder = new SheetBuilder();
  const [starts, headings] = [new Set<number>(), new Set<number>()];
  let [row, tables, pending] = [0, 0, ''];
  function flush(isHeading = false): void {
    const lines = linesOf(pending);
    if (lines.length > 0) starts.add(row + 1);
    for (const line of isHeading ? [lines.join(' ')].filter(Boolean) : lines) {
      builder.put(++row, 0, line);
      if (isHeading) headings.add(row);
    }
    pending = '';
  }
  function visit(node: Html.Node): void {
    if (!isShown(node) || /^(?:br|img|sup)$/.test(node.tagName)) pending += rawText(node);
    else if (HEADING.test(node.tagName) && within(node, /^table$/).length === 0) {
      flush();
      pending = rawText(node);
      flush(true);
    } else if (holdsData(node)) {
      flush();
      within(node, /^caption$/).forEach(visit);
      starts.add(row + 1);
      row += placeCells(node, builder, row).height;
      tables++;
    } else if (!/^(?:nav|footer)$/.test(node.tagName)) {
      const isBlock = BLOCK.test(node.tagName) || /^t[dh]$/.test(node.tagName);
      if (isBlock) flush();
      node.childNodes.forEach(visit);
      if (isBlock) flush();
    }
  }
  parseHtml(source).childNodes.forEach(visit);
  flush();
  const advice = 'Copy the lines that you want, and paste them as text.';
  if (tables === 0) throw new ImportRefusal('no-table', `This page has no table in it. ${advice}`);
  const sheet = builder.finish('');
  for (const one of sheet.rows) {
    one.afterGap ||= starts.has(one.number);
    if (headings.has(one.number)) one.heading = true;
  }
  return sheet;
}

/** The cells of a copied table, empty ones too, or `null` unless there is exactly one. */
export function cellsOfHtml(source: string): Result<string[][] | null> {
  return unlessRefused(() => {
    const [table, other] = within(parseHtml(source), /^table$/);
    if (!table || other || !holdsData(table)) return ok(null);
    const builder = new SheetBuilder();
    const { height, width } = placeCells(table, builder, 0);
    builder.spend(height * width);
    const rows = new Map(builder.finish('').rows.map((row) => [row.number, row]));
    const cellsOf = (row: number): string[] =>
      Array.from({ length: width }, (_, column) => cellAt(rows.get(row), column));
    return ok(Array.from({ length: height }, (_, at) => cellsOf(at + 1)));
  });
}
