// Pictures are stored as JPEG, which a PDF holds as it is, so printing needs no decoder.
import { LIMITS } from '../util/limits';
import { sum } from '../util/lists';
import { fail, ok, type Result } from '../util/result';

export interface Jpeg {
  bytes: Uint8Array;
  width: number;
  height: number;
}

const [START, END, SCAN, QUANTISATION, CAMERA_TAGS] = [0xffd8, 0xffd9, 0xffda, 0xffdb, 0xffe1];
const HUFFMAN = 0xffc4;
/** Baseline, extended and progressive: the kinds that every browser and PDF reader can show. */
const FRAMES = [0xffc0, 0xffc1, 0xffc2];

interface Segment {
  marker: number;
  from: number;
  to: number;
}

/** The segments before the compressed pixels, or `null` if they do not lead there. */
function headerOf(data: DataView): Segment[] | null {
  const segments: Segment[] = [];
  for (let from = 2; from + 4 <= data.byteLength;) {
    const [marker, length] = [data.getUint16(from), data.getUint16(from + 2)];
    if (marker === SCAN) return segments;
    if (marker < 0xffc0 || length < 2) return null;
    const to = from + 2 + length;
    segments.push({ marker, from, to });
    from = to;
  }
  return null;
}

/** Each table is a byte, 16 counts and so many values, and together they fill their segment. */
function holdsTables(bytes: Uint8Array, { from, to }: Segment): boolean {
  let at = from + 4;
  while (at < to) at += 17 + sum([...bytes.subarray(at + 1, at + 17)]);
  return at === to;
}

function without(bytes: Uint8Array, unwanted: readonly Segment[]): Uint8Array {
  const kept = new Uint8Array(bytes.length);
  let [read, written] = [0, 0];
  for (const { from, to } of [...unwanted, { from: bytes.length, to: bytes.length }]) {
    kept.set(bytes.subarray(read, from), written);
    [read, written] = [to, written + from - read];
  }
  return kept.subarray(0, written);
}

/** Checks a JPEG's structure. It drops a camera's tags, by which only some readers would turn it. */
export function readJpeg(bytes: Uint8Array): Result<Jpeg> {
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 4 || data.getUint16(0) !== START) return fail('unsupported', 'is not a JPEG');
  const header = headerOf(data);
  const isWhole = data.getUint16(bytes.length - 2) === END;
  const isSound = header?.every((one) => one.marker !== HUFFMAN || holdsTables(bytes, one));
  if (!isWhole || !isSound || !header?.some(({ marker }) => marker === QUANTISATION)) {
    return fail('damaged', 'is damaged or cut short');
  }
  const frame = header.find(({ marker, from, to }) => FRAMES.includes(marker) && to - from >= 10);
  const isPlain =
    frame && bytes[frame.from + 4] === 8 && [1, 3].includes(bytes[frame.from + 9] ?? 0);
  if (!isPlain) return fail('unsupported', 'is a rare kind of JPEG');
  const [height, width] = [data.getUint16(frame.from + 5), data.getUint16(frame.from + 7)];
  if (Math.min(width, height) === 0) return fail('damaged', 'is damaged or cut short');
  if (Math.max(width, height) > LIMITS.storedPixels) {
    const size = `${width} × ${height} pixels`;
    return fail('too-large', `is ${size}, over the limit of ${LIMITS.storedPixels} a side`);
  }
  const tags = header.filter(({ marker }) => marker === CAMERA_TAGS);
  return ok({ bytes: without(bytes, tags), width, height });
}
