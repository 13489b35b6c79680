import MarkdownIt from 'markdown-it';
import { raised, tidyCell, trimmed, type SheetRow } from './sheet';

const markdown = new MarkdownIt({ html: true });

const BREAK = /^<(?:br|\/p|\/div|\/li|\/h\d|\/tr)\b/i;

/** The words of a line of Markdown, without emphasis, links, tags or escapes. */
function textOfMarkdown(source: string): string {
  const text = source.replace(/(?:<sup>|\[\^)(\d+)(?:<\/sup>|\])/gi, (_, mark: string) =>
    raised(mark),
  );
  const tokens = markdown.parseInline(text, {})[0]?.children ?? [];
  const pieces = tokens.map(({ type, content }) => {
    if (type === 'html_inline') return BREAK.test(content) ? '\n' : '';
    return type.endsWith('break') ? '\n' : content;
  });
  return pieces.join('');
}

const RULE = /^(?=.*[-–—=])[\s|:+=–—-]+$/;
const HEADING = /^#{1,6}\s+(.*?)(?:\s+#+)?$/;

/** Splits at the pipes that no backslash escapes, dropping the outer pair. */
function cellsOf(line: string): string[] {
  const cells = [''];
  for (const [piece] of line.matchAll(/\\.?|\||[^\\|]+/g)) {
    if (piece === '|') cells.push('');
    else cells.push(`${cells.pop()}${piece}`);
  }
  if (line.startsWith('|')) cells.shift();
  return cells;
}

/** Each line is a row: a table's line has its cells, and any other line is a single cell. */
export function readMarkdown(text: string): SheetRow[] {
  // Unless the table itself is in a quotation, a `>` means "more than".
  const isQuoted = /^ *>[ |:]*-[ |:-]*$/m.test(text);
  const lines = text
    .replace(/^---\n(?:[\w-]+:.*\n(?:[ -] .*\n)*)+---$|<!--[^]*?-->/g, (hidden) =>
      hidden.replace(/.+/g, ''),
    )
    .split('\n')
    .map((line) => tidyCell(isQuoted ? line.replace(/^ *> ?/, '') : line));
  const rows: SheetRow[] = [];
  let afterGap = false;
  let inTable = false;
  lines.forEach((line, index) => {
    const next = lines[index + 1] ?? '';
    if (line === '') afterGap = true;
    else if (!RULE.test(line)) {
      const hashed = HEADING.exec(line)?.[1];
      const continues = inTable && !afterGap;
      const opens = line.startsWith('|') || (RULE.test(next) && /[|+]/.test(next));
      const numbered = inTable && /^\W*\d/.test(line);
      // A row that has lost its pipe must not end the table, or those below would pass for notes.
      const isStray = continues && hashed === undefined && (numbered || next.includes('|'));
      inTable = line.includes('|') ? opens || continues || numbered : isStray;
      const source = inTable ? cellsOf(line) : [hashed ?? line];
      const cells = trimmed(source.map((cell) => tidyCell(textOfMarkdown(cell.trim()))));
      const heading = !inTable && (hashed !== undefined || /^(?:={3,}|-{3,})$/.test(next));
      if (cells.length > 0) rows.push({ number: index + 1, cells, afterGap, heading });
      afterGap = cells.length === 0 && !opens;
    }
  });
  return rows;
}
