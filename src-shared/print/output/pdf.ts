import { strToU8, zlibSync } from 'fflate';
import PDFDocument from 'pdfkit';
import type { ImageShape, PathShape } from '../../art/shapes';
import { dataAddress, imageWithId } from '../../pictures/album';
import { memoize } from '../../util/memoize';
import { readColour } from '../ink/engrave';
import { PAPERS, type Paper } from '../job';
import { openFont } from '../layout/font';
import type { Page } from '../layout/leaflet';
import type { Layer, Mark, TextRun } from '../layout/marks';
import { type Typesetter, hasRightToLeft } from '../layout/typesetter';

/** pdfkit deflates one way in Node and another in a browser, so pages are deflated here instead. */
class Document extends PDFDocument {
  #operators: string[] = [];

  override addContent(data: string): this {
    this.#operators.push(data);
    return this;
  }

  finishPage(): void {
    const { content } = this.page;
    Object.assign(content.data, { Filter: 'FlateDecode' });
    content.write(zlibSync(strToU8(this.#operators.join('\n'), true), { level: 3 }));
    this.#operators = [];
  }
}

function paintPath(pdf: Document, { d, fill, stroke, width = 1, dash, butt }: PathShape): void {
  const [inside, edge] = [fill, stroke].map((colour) => (colour ? readColour(colour) : undefined));
  if (!inside && !edge) return;
  // Every mark sets its own colours and width, so only the rarer settings have to be put back.
  const isPlain = !dash && !butt && [inside, edge].every((one) => !one || one.opacity === 1);
  if (!isPlain) pdf.save();
  if (inside) pdf.fillColor(inside.rgb, inside.opacity < 1 ? inside.opacity : undefined);
  if (edge) {
    pdf.strokeColor(edge.rgb, edge.opacity < 1 ? edge.opacity : undefined).lineWidth(width);
    if (butt) pdf.lineCap('butt');
    if (dash) pdf.addContent(`[${dash.map((length) => length.toFixed(3)).join(' ')}] 0 d`);
  }
  pdf.path(d);
  if (inside && edge) pdf.fillAndStroke();
  else if (inside) pdf.fill();
  else pdf.stroke();
  if (!isPlain) pdf.restore();
}

/** pdfkit embeds an image once for each address, and finds the very same string fastest. */
const addressOf = memoize(dataAddress);

function paintImage(pdf: Document, shape: ImageShape): void {
  const { x, y, width, height, turn, outline } = shape;
  const image = imageWithId(shape.image);
  if (!image) return;
  pdf.save();
  if (outline) pdf.path(outline).clip();
  if (turn) pdf.rotate(turn);
  pdf.image(addressOf(image), x, y, { width, height });
  pdf.restore();
}

function paintRun(pdf: Document, { text, x, y, face, size, fill }: TextRun): void {
  // Given any list of features, pdfkit lays out the text whole, and so keeps its words in order.
  const whole = hasRightToLeft(text) && { features: [] };
  pdf.font(face, size).fillColor(fill);
  pdf.text(text, x, y, { lineBreak: false, baseline: 'alphabetic', ...whole });
}

function isPlaced(mark: Mark): mark is TextRun | Layer {
  return mark.kind === 'run' || mark.kind === 'layer';
}

function paintLayer(pdf: Document, type: Typesetter, layer: Layer): void {
  const { x = 0, y = 0, turn, scale, clip, marks } = layer;
  // Most layers only shift words or other layers, which can as well be given their final places.
  if (!turn && scale === undefined && !clip && marks.every(isPlaced)) {
    const shifted = marks.map((mark) => ({ ...mark, x: x + (mark.x ?? 0), y: y + (mark.y ?? 0) }));
    return paint(pdf, type, shifted);
  }
  pdf.save();
  if (x !== 0 || y !== 0) pdf.translate(x, y);
  if (turn) pdf.rotate(turn);
  if (scale !== undefined) pdf.scale(scale);
  if (clip) pdf.rect(clip.x, clip.y, clip.width, clip.height).clip();
  paint(pdf, type, marks);
  pdf.restore();
}

function paint(pdf: Document, type: Typesetter, marks: readonly Mark[]): void {
  for (const mark of marks) {
    if (mark.kind === 'path') paintPath(pdf, mark);
    else if (mark.kind === 'image') paintImage(pdf, mark);
    else if (mark.kind === 'layer') paintLayer(pdf, type, mark);
    else for (const run of type.byDirection(mark)) paintRun(pdf, run);
  }
}

function bytesOf(pdf: Document): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  return new Promise((resolve, reject) => {
    pdf.on('data', (chunk: Uint8Array) => chunks.push(chunk));
    pdf.on('error', reject);
    pdf.on('end', () => {
      const bytes = new Uint8Array(chunks.reduce((total, { length }) => total + length, 0));
      let at = 0;
      for (const chunk of chunks) {
        bytes.set(chunk, at);
        at += chunk.length;
      }
      resolve(bytes);
    });
    pdf.end();
  });
}

/** The same pages give the same bytes, in any host and on any day. */
export function pagesToPdf(
  pages: readonly Page[],
  { title, paper, type }: { title: string; paper: Paper; type: Typesetter },
): Promise<Uint8Array> {
  const pdf = new Document({
    autoFirstPage: false,
    compress: false,
    // No built-in font: it would not be embedded.
    font: '',
    lang: 'en-GB',
    // eslint-disable-next-line no-restricted-globals -- a constant, from which pdfkit makes the file's id
    info: { Title: title, Creator: 'Sandtable', CreationDate: new Date(0) },
  });
  // pdfkit takes an opened font, though its types do not say so.
  for (const [face, bytes] of Object.entries(type.bytes))
    pdf.registerFont(face, openFont(bytes) as unknown as PDFKit.Mixins.PDFFontSource);
  const { width, height } = PAPERS[paper];
  pages.forEach((page, at) => {
    pdf
      .addPage({ size: [width, height], margin: 0 })
      .lineCap('round')
      .lineJoin('round');
    if (page.marks.length > 0 && page.title !== pages[at - 1]?.title)
      pdf.outline.addItem(page.title);
    paint(pdf, type, page.marks);
    pdf.finishPage();
  });
  return bytesOf(pdf);
}
