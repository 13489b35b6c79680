/** Text that is already safe as HTML. Make it with `html`, unless it is a drawing. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | false | null | readonly Part[];

function written(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (part === false || part === null) return '';
  if (typeof part === 'object') return part.map(written).join('');
  return String(part)
    .toWellFormed()
    .replace(/[<>&"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** A template in which everything is escaped, so that no name can become markup. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  const raw = strings.map((piece) => piece.replace(/\s*\n\s*/g, ' '));
  return new Markup(String.raw({ raw }, ...parts.map(written)));
}

/** An element with at most a class. */
export function tag(name: string, content: Part, style = ''): Markup {
  const attribute = style && ` class="${written(style)}"`;
  return new Markup(`<${name}${attribute}>${written(content)}</${name}>`);
}
