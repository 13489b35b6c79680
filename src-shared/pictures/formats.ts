import { type Failure, fail } from '../util/result';

/** By how a file starts, read as Latin-1. Its name and its stated type may both be wrong. */
const TAKEN = /^(?:\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;

const RESAVE = 'Open it in a picture editor, and save a copy as PNG or JPEG.';
const OTHERS: [start: RegExp, what: string, advice: string][] = [
  [/^.{4}ftypavi[fs]/s, 'an AVIF picture', RESAVE],
  [
    /^.{4}ftyp(?:he[iv]|mif1|msf1)/s,
    'a HEIC photo',
    'Export it as JPEG from your photo app, or set the phone’s camera to “Most Compatible”.',
  ],
  [/^GIF8/, 'a GIF', RESAVE],
  [/^(?:II\*|MM.\*)/s, 'a TIFF picture or a camera’s raw file', RESAVE],
  [/^BM.{4}\0{4}/s, 'a BMP picture', RESAVE],
  [/^%PDF/, 'a PDF', 'Export its page as PNG or JPEG, or take a screenshot of it.'],
  [/<svg[\s>]/, 'an SVG drawing', 'Export it as PNG from the program that drew it.'],
];

/** Enough of a file for `refuseFormat`. */
export const SIGNATURE_BYTES = 1000;

/** `null` for PNG, JPEG and WebP. Anything else is named, with what to do about it. */
export function refuseFormat(start: Uint8Array): Failure | null {
  if (start.length === 0) return fail('empty', 'The file is empty. Copy or export it again.');
  const text = String.fromCharCode(...start);
  if (TAKEN.test(text)) return null;
  const [, what, advice] = OTHERS.find(([pattern]) => pattern.test(text)) ?? [];
  const message = what
    ? `It is ${what}, and Sandtable takes PNG, JPEG or WebP. ${advice}`
    : 'It is not a picture, whatever its name says. Choose a PNG, JPEG or WebP file.';
  return fail('unsupported', message);
}
