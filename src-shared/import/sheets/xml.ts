import { decodeXML } from 'entities/decode';
import { strFromU8 } from 'fflate';
import { Parser } from 'saxen';
import { assertDefined, ok, type Result } from '../../util/result';
import { ImportRefusal, keepWithin, unlessRefused } from './sheet';

/** By name, without any prefix. */
export type Attributes = Partial<Record<string, string>>;

/** Hears of each part of an XML file in turn. It may throw a `ImportRefusal` to stop. */
export interface XmlListener {
  /** `attributes` works only during this call, and costs nothing unless it is used. */
  open(name: string, attributes: () => Attributes, isEmpty: boolean): void;
  text?(text: string): void;
  close?(name: string): void;
}

export interface XmlElement {
  name: string;
  attributes: Attributes;
  children: XmlElement[];
  /** Its own text, without its children's. */
  text: string;
}

const PIECE_BYTES = 65_536;
const TAG_START = 0x3c;

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

function attributesOf(raw: Record<string, string>): Attributes {
  const each = Object.entries(raw).map(([key, value]) => [withoutPrefix(key), decodeXML(value)]);
  return Object.fromEntries(each) as Attributes;
}

/** UTF-8 as text, a little at a time. Each piece ends before a tag, so no character is split. */
function* piecesOf(bytes: Uint8Array): Generator<string> {
  for (let start = 0; start < bytes.length;) {
    const tag = bytes.indexOf(TAG_START, start + PIECE_BYTES);
    const end = tag < 0 ? bytes.length : tag;
    yield strFromU8(bytes.subarray(start, end));
    start = end;
  }
}

/**
 * Reads XML that is too large to hold as a tree, and throws a `ImportRefusal` at any fault in it. A file
 * that declares entities is refused, so none is ever expanded or fetched.
 */
export function streamXml(source: Uint8Array | string, listener: XmlListener): void {
  let depth = 0;
  const parser = new Parser()
    .on('openTag', (name, raw, _, isEmpty) => {
      keepWithin('nesting', ++depth);
      listener.open(withoutPrefix(name), () => attributesOf(raw()), isEmpty);
    })
    .on('text', (text) => listener.text?.(decodeXML(text)))
    .on('cdata', (text) => listener.text?.(text))
    .on('closeTag', (name) => {
      depth--;
      listener.close?.(withoutPrefix(name));
    })
    .on('attention', (declaration) => {
      if (!/<!ENTITY/i.test(declaration)) return;
      const advice = 'Save it again from the program that made it.';
      throw new ImportRefusal(
        'entities',
        `It declares XML entities, which are never read. ${advice}`,
      );
    })
    .on('error', () => {
      throw new ImportRefusal(
        'damaged',
        'The file is damaged or cut short. Save or download it again.',
      );
    });
  for (const piece of typeof source === 'string' ? [source] : piecesOf(source)) parser.write(piece);
  parser.end();
}

/** The root element of an XML file. */
export function parseXml(source: Uint8Array | string): Result<XmlElement> {
  const document: XmlElement = { name: '', attributes: {}, children: [], text: '' };
  const open = [document];
  const current = (): XmlElement => assertDefined(open.at(-1), 'an element');
  let count = 0;
  return unlessRefused(() => {
    streamXml(source, {
      open(name, attributes) {
        keepWithin('elements', ++count);
        const element = { name, attributes: attributes(), children: [], text: '' };
        current().children.push(element);
        open.push(element);
      },
      text: (text) => void (current().text += text),
      close: () => void open.pop(),
    });
    return ok(document.children[0] ?? document);
  });
}
