import { type PrintJob, fileStem } from '#shared/print/job';
import type { Printed } from '#shared/print/print';
import type { Services } from '../session/files';
import { pictureToPng, sendToPrinter } from './pictures';
import { withPrinter } from './printer';

/** Whether to go ahead, once the user has been told of any text that will print badly. */
async function isAccepted(
  { messages }: Services,
  { warnings }: Printed,
  verb: string,
): Promise<boolean> {
  if (warnings.length === 0) return true;
  const answers = ['Cancel', `${verb} anyway`];
  const title = 'Some text will not print properly';
  return (await messages.ask({ title, problems: warnings, answers })) === answers[1];
}

async function exportBytes(
  { host, messages }: Services,
  suggestedName: string,
  bytes: Uint8Array,
): Promise<void> {
  const written = await host.exportFile({ suggestedName, bytes });
  if (!written.ok) messages.report('Could not export', written.problems);
  else if (written.value) messages.say(`Exported ${written.value}.`);
}

export type Delivery = (services: Services, job: PrintJob, printed: Printed) => Promise<void>;

export const exportPdf: Delivery = async (services, job, printed) => {
  if (!(await isAccepted(services, printed, 'Export'))) return;
  await exportBytes(services, `${fileStem(job)}.pdf`, printed.bytes);
};

export const exportPng: Delivery = async (services, job, printed) => {
  if (!(await isAccepted(services, printed, 'Export'))) return;
  const picture = await withPrinter(async (printer) => await printer.picture(job));
  if (!picture.ok) return services.messages.report('Could not export', picture.problems);
  await exportBytes(services, `${fileStem(job)}.png`, await pictureToPng(picture.value));
};

export const printNow: Delivery = async (services, job, printed) => {
  if (!(await isAccepted(services, printed, 'Print'))) return;
  const sheets = await withPrinter(async (printer) => await printer.sheets(job));
  if (!sheets.ok) return services.messages.report('Could not print', sheets.problems);
  await sendToPrinter(sheets.value, job.options.paper);
};
