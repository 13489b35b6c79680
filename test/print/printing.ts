import {
  DEFAULT_OPTIONS,
  type PrintKind,
  type PrintOptions,
  type PrintSubject,
} from '#shared/print/job';
import { runsIn } from '#shared/print/layout/marks';
import { Typesetter } from '#shared/print/layout/typesetter';
import { pagesOf, printPdf } from '#shared/print/print';
import type { Scenario } from '#shared/rules/schema/scenario';
import { unwrap } from '#shared/util/result';
import { expect } from 'vitest';
import { installedFonts } from '../../src-main/cli/commands/print';
import { readPdf, type Lettering, type ReadPage } from './readPdf';

export const FONTS = await installedFonts();

function jobOf(
  kind: PrintKind,
  from: Scenario | PrintSubject,
  options: Partial<PrintOptions> = {},
) {
  const subject: PrintSubject = 'kind' in from ? from : { kind: 'scenario', scenario: from };
  return { kind, subject, options: { ...DEFAULT_OPTIONS, ...options } };
}

export function attempt(...job: Parameters<typeof jobOf>) {
  return printPdf(jobOf(...job), FONTS);
}

/** The words of each page, with no PDF made. It is many times quicker than `printed`. */
export function laidOut(...job: Parameters<typeof jobOf>) {
  const pages = unwrap(pagesOf(jobOf(...job), new Typesetter(FONTS))).map(({ title, marks }) => {
    const words = runsIn(marks).map(({ text }) => text);
    return {
      title,
      text: words
        .join(' ')
        .replace(/\s+/g, ' ')
        .replace(/ (?=[.,;:])/g, ''),
    };
  });
  return { pages, text: pages.map(({ text }) => text).join(' ') };
}

/** Prints, and reads the PDF back. */
export async function printed(...job: Parameters<typeof attempt>) {
  const { bytes, pages: titles, warnings } = unwrap(await attempt(...job));
  const pages = await readPdf(bytes);
  return { bytes, titles, warnings, pages, text: pages.map(({ text }) => text).join(' ') };
}

/** What an office printer cannot reach. */
const EDGE = 18;

function overlap(a: Lettering, b: Lettering): boolean {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
}

/** All text is at least 8 pt, within reach of a printer, and clear of other text. */
export function expectLegible(pages: ReadPage[]): void {
  const faults = pages.flatMap(({ lettering, width, height }, page) =>
    lettering.flatMap((one, at) => {
      const under = lettering.find((other, index) => index > at && overlap(one, other));
      const outside = Math.min(one.left, one.top, width - one.right, height - one.bottom) < EDGE;
      return [
        one.size < 7.99 && 'is too small',
        outside && 'is off the page',
        under && `is under "${under.text}"`,
      ]
        .filter(Boolean)
        .map((fault) => `Page ${page + 1}: "${one.text}" ${fault}`);
    }),
  );
  expect(faults).toEqual([]);
}
