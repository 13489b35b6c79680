import {
  type PDFDocumentProxy,
  PDFWorker,
  RenderingCancelledException,
  getDocument,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerAddress from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';

// The legacy build, because the browser version has to run on browsers a year or two old.

let worker: PDFWorker | undefined;

/** A PDF that is open for drawing. */
export class PdfViewer {
  readonly #document: Promise<PDFDocumentProxy>;
  readonly #drawing = new Set<() => void>();

  constructor(bytes: Uint8Array) {
    // Left to start its own worker on the desktop, pdf.js uses a blob URL, which our policy forbids.
    worker ??= PDFWorker.create({ port: new Worker(workerAddress, { type: 'module' }) });
    // A copy, since pdf.js takes the buffer away.
    const source = { data: bytes.slice(), worker, isEvalSupported: false, useWasm: false };
    this.#document = getDocument(source).promise;
  }

  /** Draws a page, counted from 1, `width` pixels wide. The result cancels it. */
  draw(number: number, width: number, done: (canvas: HTMLCanvasElement) => void): () => void {
    const stopped = new AbortController();
    const stop = (): void => stopped.abort();
    this.#drawing.add(stop);
    void this.#render(number, width, stopped.signal)
      .then((canvas) => stopped.signal.aborted || done(canvas))
      .catch((error: unknown) => {
        if (!stopped.signal.aborted && !(error instanceof RenderingCancelledException)) throw error;
      })
      .finally(() => this.#drawing.delete(stop));
    return stop;
  }

  close(): void {
    for (const stop of this.#drawing) stop();
    void this.#document.then((open) => open.destroy());
  }

  async #render(number: number, width: number, signal: AbortSignal): Promise<HTMLCanvasElement> {
    const page = await (await this.#document).getPage(number);
    signal.throwIfAborted();
    const viewport = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
    const canvas = Object.assign(document.createElement('canvas'), {
      width,
      height: Math.round(viewport.height),
    });
    const task = page.render({ canvas, viewport });
    signal.addEventListener('abort', () => task.cancel());
    await task.promise;
    return canvas;
  }
}
