import { extensionOf } from '#shared/hostRules';
import { reportOf } from '#shared/present/report/report';
import { reportPage } from '#shared/present/report/web/page';
import {
  ALL_PIECES,
  ALL_SECTIONS,
  DEFAULT_OPTIONS,
  type Paper,
  type PrintJob,
  type PrintKind,
  type PrintOptions,
} from '#shared/print/job';
import { type Printed, printPdf, printPicture } from '#shared/print/print';
import { type Result, fail, ok } from '#shared/util/result';
import { counted, folded, listed, quoted } from '#shared/util/words';
import { writeUserFile } from '../../storage/write';
import { type OutputOptions, print, refuse, warn } from '../output';
import { installedFonts, rasterise } from './printAssets';
import { findSubject } from './printSubject';
import type { ReadingOptions } from './readTable';

export interface PrintCommandOptions extends OutputOptions, ReadingOptions {
  output: string;
  paper: Paper;
  sections?: string;
  odds?: boolean;
  pieces?: string;
  colour?: boolean;
  twoSided?: boolean;
}

function parseList<T extends string>(
  text: string,
  choices: readonly T[],
  option: string,
): Result<readonly T[]> {
  const names = text.split(',').map(folded).filter(Boolean);
  const stranger = names.find((name) => !choices.some((choice) => choice === name));
  if (stranger === undefined) return ok(choices.filter((choice) => names.includes(choice)));
  return fail(
    'bad-option',
    `There is no ${quoted(stranger)}. Choose from ${listed(choices)}.`,
    option,
  );
}

function parseOptions(given: PrintCommandOptions): Result<PrintOptions> {
  const sections = parseList(
    given.sections ?? DEFAULT_OPTIONS.sections.join(),
    ALL_SECTIONS,
    '--sections',
  );
  if (!sections.ok) return sections;
  const pieces = parseList(given.pieces ?? DEFAULT_OPTIONS.pieces.join(), ALL_PIECES, '--pieces');
  if (!pieces.ok) return pieces;
  return ok({
    paper: given.paper,
    sections: given.odds ? [...sections.value, 'odds'] : sections.value,
    pieces: pieces.value,
    colour: given.colour ?? false,
    twoSided: given.twoSided ?? false,
  });
}

async function printPng(job: PrintJob): Promise<Result<Printed>> {
  const picture = printPicture(job, await installedFonts());
  if (!picture.ok) return picture;
  return ok({
    bytes: await rasterise(picture.value),
    pages: ['Map'],
    warnings: picture.value.warnings,
  });
}

function printWebPage({ subject }: PrintJob): Result<Printed> {
  if (subject.kind !== 'battle') {
    return fail('wrong-kind', `This is a ${subject.kind}, and "report" prints from a battle.`);
  }
  const bytes = new TextEncoder().encode(reportPage(reportOf(subject.battle)));
  return ok({ bytes, pages: ['Battle report'], warnings: [] });
}

/** What a kind can be written as, besides a PDF. */
const OTHER_FORMS: Partial<
  Record<
    PrintKind,
    { extension: string; write: (job: PrintJob) => Promise<Result<Printed>> | Result<Printed> }
  >
> = {
  map: { extension: '.png', write: printPng },
  report: { extension: '.html', write: printWebPage },
};

export async function printCommand(
  kind: PrintKind,
  source: string,
  given: PrintCommandOptions,
): Promise<void> {
  const { output: file } = given;
  const extension = extensionOf(file);
  const other = OTHER_FORMS[kind]?.extension === extension ? OTHER_FORMS[kind] : undefined;
  if (extension !== '.pdf' && !other) {
    const advice = 'Name a .pdf file, a .png file for the map, or a .html file for the report.';
    return refuse(fail('bad-option', advice, '--output'), file);
  }
  const options = parseOptions(given);
  if (!options.ok) return refuse(options);
  const subject = await findSubject(source, given);
  if (!subject.ok) return refuse(subject, source);

  const job = { kind, subject: subject.value, options: options.value };
  const printed = other ? await other.write(job) : await printPdf(job, await installedFonts());
  if (!printed.ok) return refuse(printed, source);
  const { bytes, pages, warnings } = printed.value;
  for (const warning of warnings) warn(warning, file);
  const written = await writeUserFile(file, bytes);
  if (!written.ok) return refuse(written);
  print({ file, pages, warnings }, given, () =>
    other ? `Wrote ${file}.` : `Wrote ${file}: ${counted(pages.length, 'page')}.`,
  );
}
