import { coloursOf, type ChosenColours } from '../art/palette';
import { setUp } from '../battle/engine/setUp';
import { viewFor, type View } from '../battle/view';
import { SIDES } from '../rules/schema/side';
import { fail, ok, type Problem, type Result } from '../util/result';
import { listed } from '../util/words';
import { trueScaleBoard } from './board';
import { playersPages } from './briefings';
import { campaignReport } from './campaignReport';
import { characterWarnings } from './characters';
import { deckSheets } from './decks/decks';
import type { FontBytes } from './fonts';
import { hostKey } from './hostKey';
import { inSideColours } from './ink/sides';
import {
  KIND_FACTS,
  PAPERS,
  hasDecks,
  rulesPlayed,
  subjectName,
  type PrintJob,
  type PrintSubject,
} from './job';
import { hasBlankBases, sharedLabels, sideLabels } from './labels/labels';
import { bind, pressFor, type Leaflet, type Page, type Press, type Reader } from './layout/leaflet';
import { Typesetter } from './layout/typesetter';
import { map, mapPicture } from './map';
import { pagesToPdf } from './output/pdf';
import { marksToPicture, type Picture } from './output/svg';
import { hasBack, playersCard } from './reference/card';
import { procedureSheet, reference } from './reference/reference';
import { tableSheet } from './reference/tables';
import { battleReport } from './report';
import { rosters } from './rosters';

// The way in for every host. Import it on demand: it brings the PDF library with it.

export interface Printed {
  bytes: Uint8Array;
  /** What each page is, such as `Roster: Blue`. */
  pages: string[];
  /** For each page, who alone may read it, if it holds secrets. */
  readers?: (Reader | undefined)[];
  /** Some pages must be printed at exactly their size. */
  trueScale?: boolean;
  warnings: Problem[];
}

/** The host's view: each document decides which of its pages may show a secret. */
function viewOf(subject: Extract<PrintSubject, { kind: 'scenario' | 'battle' }>): View {
  const state = subject.kind === 'battle' ? subject.battle.state : setUp(subject.scenario, 0);
  return viewFor('host', state);
}

function coloursIn(subject: PrintSubject): ChosenColours {
  if (subject.kind === 'battle') return coloursOf(subject.battle.state.setting.sides);
  if (subject.kind === 'campaign') return coloursOf(subject.report.end.setting.sides);
  return subject.kind === 'scenario' ? coloursOf(subject.scenario.sides) : [];
}

function refusal({ kind, subject }: PrintJob): Result<never> {
  const needs = listed(KIND_FACTS[kind].from, 'or');
  return fail('wrong-kind', `This is a ${subject.kind}, and "${kind}" prints from a ${needs}.`);
}

function leafletsOf(press: Press, job: PrintJob): Result<Leaflet[]> {
  const { kind, subject, options } = job;
  if (!KIND_FACTS[kind].from.includes(subject.kind)) return refusal(job);
  if (subject.kind === 'campaign') return ok([campaignReport(press, subject.report)]);
  if (kind === 'reference' && subject.kind !== 'table' && options.sections.length === 0) {
    return fail('empty', 'Choose at least one section.', 'Sections');
  }
  if (kind === 'decks' && !hasDecks(subject)) return fail('empty', 'These rules have no decks.');
  if (kind === 'decks' && subject.kind === 'ruleset')
    return ok(deckSheets(press, subject.ruleset, null));
  const sheet = kind === 'card' ? playersCard : reference;
  if (subject.kind === 'ruleset') return ok([sheet(press, subject.ruleset, null)]);
  if (subject.kind === 'procedure')
    return ok([procedureSheet(press, subject.ruleset, subject.procedure)]);
  if (subject.kind === 'table') return ok([tableSheet(press, subject.table, subject.rules)]);
  const view = viewOf(subject);
  const forEachSide = (pages: typeof rosters): Leaflet[] =>
    SIDES.flatMap((side) => pages(press, view, side));
  const labels = (): Leaflet[] => [...forEachSide(sideLabels), ...sharedLabels(press, view)];
  const decks = (): Leaflet[] => deckSheets(press, view.ruleset, view);
  const rules = (): Leaflet => sheet(press, view.ruleset, view);
  switch (kind) {
    case 'reference':
    case 'card':
      return ok([rules()]);
    case 'rosters':
      return ok(forEachSide(rosters));
    case 'labels':
      return ok([...labels(), ...(hasBlankBases(options) ? hostKey(press, view) : [])]);
    case 'decks':
      return ok(decks());
    case 'map':
      return ok([map(press, view)]);
    case 'board':
      return trueScaleBoard(press, view);
    case 'pack':
      return ok([
        rules(),
        map(press, view),
        ...hostKey(press, view),
        ...forEachSide(playersPages),
        ...labels(),
        ...(options.pieces.includes('cards') ? decks() : []),
      ]);
    case 'report':
      return subject.kind === 'battle' ? ok([battleReport(press, subject.battle)]) : refusal(job);
    case 'campaign':
      return refusal(job);
  }
}

/** Every page of a job, laid out and ready to draw. */
export function pagesOf(job: PrintJob, type: Typesetter): Result<Page[]> {
  const press = pressFor(type, job.options, coloursIn(job.subject));
  const leaflets = leafletsOf(press, job);
  if (!leaflets.ok) return leaflets;
  if (leaflets.value.length === 0)
    return job.kind === 'decks'
      ? fail('empty', 'These rules’ decks have no cards.')
      : fail('empty', 'Choose something to cut out.', 'Pieces');
  const pages = bind(press, subjectName(job.subject), leaflets.value);
  return ok(pages.map((page) => ({ ...page, marks: inSideColours(press, page.marks) })));
}

function overflow({ kind, subject }: PrintJob, { length }: readonly Page[]): Problem[] {
  const sides = subject.kind !== 'table' && hasBack(rulesPlayed(subject)) ? 2 : 1;
  const message = `These rules are too long for ${sides === 1 ? 'one side' : 'two sides'} in large type, so the card runs to ${length} pages.`;
  return kind === 'card' && length > sides ? [{ code: 'long-card', message }] : [];
}

export async function printPdf(job: PrintJob, fonts: FontBytes): Promise<Result<Printed>> {
  const type = new Typesetter(fonts);
  const pages = pagesOf(job, type);
  if (!pages.ok) return pages;
  const title = `${subjectName(job.subject)}: ${KIND_FACTS[job.kind].title}`.toWellFormed();
  return ok({
    bytes: await pagesToPdf(pages.value, { title, paper: job.options.paper, type }),
    pages: pages.value.map((page) => page.title),
    readers: pages.value.map((page) => page.reader),
    trueScale: pages.value.some((page) => page.trueScale),
    warnings: [...overflow(job, pages.value), ...characterWarnings(type, pages.value)],
  });
}

/** The PDF's pages as SVG, which a web page can hand to a printer without turning it into pixels. */
export function printSheets(job: PrintJob, fonts: FontBytes): Result<string[]> {
  const type = new Typesetter(fonts);
  const pages = pagesOf(job, type);
  if (!pages.ok) return pages;
  const paper = PAPERS[job.options.paper];
  return ok(pages.value.map(({ marks }) => marksToPicture(type, marks, paper).svg));
}

/** The map as one picture, for the host to turn into a PNG. */
export function printPicture(
  job: PrintJob,
  fonts: FontBytes,
): Result<Picture & { warnings: Problem[] }> {
  const { kind, subject, options } = job;
  if (kind !== 'map') return fail('wrong-kind', 'Only the map can be a picture.');
  if (subject.kind !== 'scenario' && subject.kind !== 'battle') return refusal(job);
  const press = pressFor(new Typesetter(fonts), options, coloursIn(subject));
  const { marks, ...size } = mapPicture(press, viewOf(subject));
  const warnings = characterWarnings(press.type, [{ title: 'Map', marks }]);
  return ok({ ...marksToPicture(press.type, inSideColours(press, marks), size), warnings });
}
