// Getting laid-out pages out of the app: as a PDF, as a PNG, or to a printer.
import { imagesIn } from '#shared/pictures/album';
import { fileStem, type Paper, type PrintJob } from '#shared/print/job';
import type { Picture } from '#shared/print/output/svg';
import type { Printed } from '#shared/print/print';
import { assertDefined } from '#shared/util/result';
import { exportFile, type Services } from '../session/files';
import { WorkerLink } from '../ui/worker';
import { type Question, WorkerPool } from '../ui/workerPool';
import type { Printer } from './print.worker';
import './sheets.css';

export const printers = new WorkerPool<Printer>(() => {
  const worker = new Worker(new URL('./print.worker.ts', import.meta.url), { type: 'module' });
  return new WorkerLink(worker, 'Laying out the pages');
});

/** A job only names its pictures, so they go to the worker ahead of the question. */
export function withPictures<T>(
  job: PrintJob,
  question: Question<Printer, T>,
): Question<Printer, T> {
  return async (printer) => {
    await printer.keepImages(imagesIn(job));
    return question(printer);
  };
}

async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode();
  return image;
}

async function pictureToPng({ svg, width, height }: Picture): Promise<Uint8Array> {
  const image = await imageOf(svg);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  assertDefined(canvas.getContext('2d'), 'a canvas').drawImage(image, 0, 0, width, height);
  URL.revokeObjectURL(image.src);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  return new Uint8Array(await assertDefined(blob, 'a PNG').arrayBuffer());
}

/** The security policy forbids embedding a PDF, so the window prints itself with only these showing. */
async function sendToPrinter(sheets: readonly string[], paper: Paper): Promise<void> {
  const images = await Promise.all(sheets.map(imageOf));
  const pile = Object.assign(document.createElement('div'), {
    className: `sheets-to-print ${paper}`,
  });
  pile.append(...images);
  document.querySelector('.sheets-to-print')?.remove();
  document.body.append(pile);
  const clear = (): void => {
    pile.remove();
    for (const image of images) URL.revokeObjectURL(image.src);
  };
  addEventListener('afterprint', clear, { once: true });
  print();
}

/** Whether to go ahead, once the user has been told of any text that will print badly. */
export async function mayDeliver(
  { messages }: Services,
  { warnings }: Printed,
  verb: string,
): Promise<boolean> {
  if (warnings.length === 0) return true;
  const answers = ['Cancel', `${verb} anyway`];
  const title = 'Some text will not print properly';
  return (await messages.ask({ title, problems: warnings, answers })) === answers[1];
}

export type Delivery = (services: Services, job: PrintJob, printed: Printed) => Promise<void>;

export const exportPdf: Delivery = (services, job, { bytes }) =>
  exportFile(services, { suggestedName: `${fileStem(job)}.pdf`, bytes });

export const exportPng: Delivery = async (services, job) => {
  const picture = await printers.ask(
    withPictures(job, async (printer) => await printer.picture(job)),
  );
  if (!picture.ok) return services.messages.report('Could not export', picture.problems);
  const bytes = await pictureToPng(picture.value);
  await exportFile(services, { suggestedName: `${fileStem(job)}.png`, bytes });
};

export const printNow: Delivery = async (services, job) => {
  const sheets = await printers.ask(
    withPictures(job, async (printer) => await printer.sheets(job)),
  );
  if (!sheets.ok) return services.messages.report('Could not print', sheets.problems);
  await sendToPrinter(sheets.value, job.options.paper);
};
