// The XML parser has no types of its own. These are the parts of it that are used.
declare module 'saxen' {
  type OpenTag = (
    name: string,
    attributes: () => Record<string, string>,
    decode: unknown,
    isEmpty: boolean,
  ) => void;

  export class Parser {
    on(event: 'openTag', listener: OpenTag): this;
    on(event: 'text' | 'cdata' | 'closeTag' | 'attention', listener: (text: string) => void): this;
    on(event: 'error', listener: (error: Error) => void): this;
    write(xml: string): void;
    end(): void;
  }
}
