import { expose } from 'comlink';
import bold from 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf?url';
import plain from 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf?url';
import title from 'dejavu-fonts-ttf/ttf/DejaVuSerifCondensed-Bold.ttf?url';
import { keepImages } from '#shared/pictures/album';
import { type Face, loadFonts } from '#shared/print/fonts';
import type { PrintJob } from '#shared/print/job';
import { printPdf, printPicture, printSheets } from '#shared/print/print';

const ADDRESSES: Record<Face, string> = { plain, bold, title };

const fonts = loadFonts(async (face) => {
  const reply = await fetch(ADDRESSES[face]);
  if (!reply.ok) throw new Error(`The font ${ADDRESSES[face]} is missing`);
  return new Uint8Array(await reply.arrayBuffer());
});

const printer = {
  keepImages,
  pdf: async (job: PrintJob) => printPdf(job, await fonts),
  picture: async (job: PrintJob) => printPicture(job, await fonts),
  sheets: async (job: PrintJob) => printSheets(job, await fonts),
};

export type Printer = typeof printer;

expose(printer);
