// Loading pdf.js replaces these with far slower copies, for every test that shares the process.
const { push } = Array.prototype;
const { parse, stringify } = JSON;
const { OPS, Util, getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
Object.assign(Array.prototype, { push });
Object.assign(JSON, { parse, stringify });

/** In points from the page's top left. */
export interface Extent {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Lettering extends Extent {
  text: string;
  size: number;
}

export interface ReadPage {
  width: number;
  height: number;
  lettering: Lettering[];
  /** All of it in the order drawn, with one space wherever there is any. */
  text: string;
}

function open(bytes: Uint8Array) {
  return getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
}

function extentOf(matrix: number[], [x1, y1, x2, y2]: number[], pageHeight: number): Extent {
  const [a, b, c, d, e, f] = matrix;
  const xs = [a * x1 + c * y1 + e, a * x2 + c * y2 + e];
  const ys = [b * x1 + d * y1 + f, b * x2 + d * y2 + f].map((y) => pageHeight - y);
  return {
    left: Math.min(...xs),
    right: Math.max(...xs),
    top: Math.min(...ys),
    bottom: Math.max(...ys),
  };
}

/** Reads a PDF with a library that had no part in writing it. */
export async function readPdf(bytes: Uint8Array): Promise<ReadPage[]> {
  const pdf = await open(bytes);
  const pages: ReadPage[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view;
    const { items } = await page.getTextContent();
    const lettering = items
      .filter((item) => 'str' in item)
      .filter(({ str }) => str.trim() !== '')
      .map(({ str, transform, width: length }) => {
        const size = Math.hypot(transform[0], transform[1]);
        return { text: str, size, ...extentOf(transform, [0, 0, length / size, 0.72], height) };
      });
    const text = lettering
      .map((one) => one.text)
      .join(' ')
      .replace(/\s+/g, ' ');
    pages.push({ width, height, lettering, text });
  }
  await pdf.destroy();
  return pages;
}

/** pdf.js lists a path as steps, each with its numbers: a move, a line, two kinds of curve, a close. */
function linesIn(steps: ArrayLike<number>): number[][] {
  const lines = [];
  for (let at = 0, from = [0, 0]; at < steps.length;) {
    const step = steps[at];
    at += 1 + [2, 2, 6, 4, 0][step];
    const to = step === 4 ? from : [steps[at - 2], steps[at - 1]];
    if (step === 1) lines.push([...from, ...to]);
    from = to;
  }
  return lines;
}

/** What one page draws: the extent of each path and straight line, every colour, any bitmap, and each line's letters from the left. */
export async function readDrawing(bytes: Uint8Array, number: number) {
  const pdf = await open(bytes);
  const page = await pdf.getPage(number);
  const { fnArray, argsArray } = await page.getOperatorList();
  const drawing = {
    paths: [] as Extent[],
    lines: [] as Extent[],
    colours: new Set<string>(),
    bitmaps: 0,
    letters: '',
  };
  const saved: number[][] = [];
  let matrix = [1, 0, 0, 1, 0, 0];
  fnArray.forEach((operator, at) => {
    const args = argsArray[at];
    if (operator === OPS.save) saved.push(matrix);
    if (operator === OPS.restore) matrix = saved.pop() ?? matrix;
    if (operator === OPS.transform) matrix = Util.transform(matrix, args);
    if (operator === OPS.constructPath && args[2]) {
      drawing.paths.push(extentOf(matrix, args[2], page.view[3]));
      for (const line of linesIn(args[1][0] ?? []))
        drawing.lines.push(extentOf(matrix, line, page.view[3]));
    }
    if (operator === OPS.setFillRGBColor || operator === OPS.setStrokeRGBColor)
      drawing.colours.add(args[0]);
    if (operator === OPS.showText)
      drawing.letters += args[0].map((glyph: { unicode?: string }) => glyph.unicode ?? '').join('');
    if (operator === OPS.paintImageXObject) drawing.bitmaps++;
  });
  await pdf.destroy();
  return drawing;
}
