import { campaignReportOf } from '#shared/campaign/report';
import { KINDS_WITH_RULES } from '#shared/files/kinds';
import { RULESETS, SCENARIOS, shippedTable, shippedTables } from '#shared/files/shipped';
import { CAMPAIGNS } from '#shared/files/shippedCampaigns';
import { extensionOf } from '#shared/hostRules';
import { pickTable } from '#shared/import/tables/pick';
import { reportOf } from '#shared/present/report/report';
import { campaignPage } from '#shared/present/report/web/campaignPage';
import { reportPage } from '#shared/present/report/web/page';
import { FONT_FILES, loadFonts, type FontBytes } from '#shared/print/fonts';
import {
  ALL_PIECES,
  ALL_SECTIONS,
  DEFAULT_OPTIONS,
  rulesPlayed,
  takesAnyGrid,
  type Paper,
  type PrintJob,
  type PrintKind,
  type PrintOptions,
  type PrintSubject,
  type SheetGrid,
} from '#shared/print/job';
import { flattened } from '#shared/print/output/flatten';
import type { Picture } from '#shared/print/output/svg';
import { partOf } from '#shared/print/part';
import { printPdf, printPicture, type Printed } from '#shared/print/print';
import { fail, ok, type Result } from '#shared/util/result';
import { counted, folded, listed, quoted } from '#shared/util/words';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { writeUserFile } from '../../storage/userFiles';
import { print, refuse, warn, type OutputOptions } from '../output';
import { readTableFile, type ReadingOptions } from './readTable';
import { readDocument, refuseUnknown } from './sources';

function readInstalled(name: string): Promise<Uint8Array> {
  return readFile(createRequire(import.meta.url).resolve(name));
}

export function installedFonts(): Promise<FontBytes> {
  return loadFonts((face) => readInstalled(`dejavu-fonts-ttf/ttf/${FONT_FILES[face]}`));
}

/** Node has no canvas to draw on. resvg can be started only once in a process. */
async function rasterise({ svg, width }: Picture): Promise<Uint8Array> {
  const { Resvg, initWasm } = await import('@resvg/resvg-wasm');
  await initWasm(await readInstalled('@resvg/resvg-wasm/index_bg.wasm'));
  const png = (drawing: string, pixels: number): Uint8Array =>
    new Resvg(drawing, { fitTo: { mode: 'width', value: pixels } }).render().asPng();
  const address = (drawing: string, pixels: number): string =>
    `data:image/png;base64,${Buffer.from(png(drawing, pixels)).toString('base64')}`;
  return png(flattened(svg, address), width);
}

/** Where two things share an id, a scenario comes before a ruleset, and that before a table. */
function shipped(id: string): PrintSubject | undefined {
  const scenario = SCENARIOS.find(id);
  if (scenario) return { kind: 'scenario', scenario };
  const ruleset = RULESETS.find(id);
  if (ruleset) return { kind: 'ruleset', ruleset };
  const table = shippedTable(id);
  return table && { kind: 'table', ...table };
}

/** Read as a table, or refused by name as a source of one. */
const CELLS_FILE =
  /\.(?:[ct]sv|txt|xls[xmb]?|md|markdown|json|db|[xm]?html?|f?od[st]|docx?|rtf|pdf|numbers)$/i;

async function find(source: string, options: ReadingOptions): Promise<Result<PrintSubject>> {
  const match = shipped(source);
  if (match) return ok(match);
  const tables = shippedTables().map(({ id }) => id);
  const ids = [...new Set([...SCENARIOS.ids, ...RULESETS.ids, ...tables])];
  const unknown = refuseUnknown(source, 'scenario, ruleset, table', ids);
  if (unknown) return unknown;
  if (CELLS_FILE.test(source)) {
    const read = await readTableFile(source, options);
    if (!read.ok) return read;
    const { table, ...rules } = read.value;
    return ok({ kind: 'table', table, rules });
  }
  const parsed = await readDocument(source, KINDS_WITH_RULES);
  return parsed.ok ? ok(parsed.value.document) : parsed;
}

/** A shipped id or a file, narrowed to one table or procedure if `name` is given. */
async function findSubject(source: string, options: ReadingOptions): Promise<Result<PrintSubject>> {
  const found = await find(source, options);
  if (!found.ok || found.value.kind === 'table' || options.name === undefined) return found;
  const rules = rulesPlayed(found.value);
  const part = pickTable([...rules.tables, ...rules.procedures], options.name);
  return part.ok ? ok(partOf(rules, part.value)) : part;
}

/** A campaign in play is kept in the file of its battle or camp. */
async function findCampaign(source: string): Promise<Result<PrintSubject>> {
  const advice = 'Name a campaign that was saved in play, such as by "sandtable campaign --save".';
  if (CAMPAIGNS.find(source)) return fail('wrong-kind', `It has yet to be played. ${advice}`);
  const parsed = await readDocument(source, ['battle', 'campaign']);
  if (!parsed.ok) return parsed;
  const { document } = parsed.value;
  if (document.kind === 'campaign') return fail('wrong-kind', `It has yet to be played. ${advice}`);
  const { state } = document.battle;
  return state.campaign
    ? ok({ kind: 'campaign', report: campaignReportOf(state) })
    : fail('wrong-kind', 'This battle is no part of a campaign.');
}

export interface PrintCommandOptions extends OutputOptions, ReadingOptions {
  output: string;
  paper: Paper;
  grid?: SheetGrid;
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
    grid: given.grid ?? DEFAULT_OPTIONS.grid,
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
  if (subject.kind === 'campaign') {
    const bytes = new TextEncoder().encode(campaignPage(subject.report));
    return ok({ bytes, pages: ['Campaign report'], warnings: [] });
  }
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
  campaign: { extension: '.html', write: printWebPage },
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
  const subject = await (kind === 'campaign' ? findCampaign(source) : findSubject(source, given));
  if (!subject.ok) return refuse(subject, source);
  if (given.grid && !takesAnyGrid(subject.value)) {
    const cause = `A ${subject.value.kind} prints for the grid of its own board.`;
    return refuse(fail('bad-option', cause, '--grid'), source);
  }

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
