// The XML parser has no types of its own. These are the parts of it that are used.
declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): this;
    on(event: 'text', listener: (text: string, decode: Decode) => void): this;
    on(event: 'cdata' | 'closeTag', listener: (text: string) => void): this;
    /** Throws on XML that is not well formed. */
    parse(xml: string): void;
  }
}
