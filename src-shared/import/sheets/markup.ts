import MarkdownIt from 'markdown-it';

const markdown = new MarkdownIt({ html: true });
const html = new MarkdownIt('zero', { html: true }).enable(['html_inline', 'entity']);

const BREAK = /^<(?:br|\/p|\/div|\/li|\/h\d|\/tr)\b/i;

function plainText(parser: typeof markdown, source: string): string {
  const tokens = parser.parseInline(source, {})[0]?.children ?? [];
  const pieces = tokens.map(({ type, content }) => {
    if (type === 'html_inline') return BREAK.test(content) ? '\n' : '';
    return type.endsWith('break') ? '\n' : content;
  });
  return pieces.join('');
}

/** The words of a line of Markdown, without emphasis, links, tags or escapes. */
export function textOfMarkdown(source: string): string {
  return plainText(markdown, source);
}

export function textOfHtml(source: string): string {
  return plainText(html, source.replace(/\s+/g, ' '))
    .replace(/ *\n\s*/g, '\n')
    .trim();
}
