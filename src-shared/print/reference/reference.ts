import type { Situation } from '../../battle/state/state';
import type { Procedure } from '../../combat/procedure/schema';
import type { Ruleset } from '../../rules/schema/ruleset';
import { bestOf } from '../../util/lists';
import { ALL_SECTIONS, PROCEDURE_SECTIONS, SHEET_GRIDS, type PrintSection } from '../job';
import { blocksIn, prose, section, type Content } from '../layout/blocks';
import { flow } from '../layout/flow';
import { flowed, masthead, type Leaflet, type Press } from '../layout/leaflet';
import type { Mark, Slice } from '../layout/marks';
import { Typesetter } from '../layout/typesetter';
import { attacksSection } from './attacks';
import { decksSection } from './decks';
import { sampleOf } from './diagrams';
import { effectsSection } from './effects';
import { fightsOf } from './fights';
import { fogSection } from './fog';
import { usageOf } from './inPlay';
import { modifiersSection } from './modifiers';
import { momentsSection } from './moments';
import { movementSection } from './movement';
import { oddsSection } from './odds';
import { procedureSection } from './procedure';
import { tableBands } from './tables';
import { turnSection } from './turn';
import { unitsSection } from './units';
import { type Usage } from './usage';
import { victorySection } from './victory';

const TITLE = 'Quick reference';
/** What is looked up every turn. The rest starts a page of its own, if that takes no more paper. */
const FRONT: readonly PrintSection[] = ['combat', 'tables', 'modifiers', 'units'];
/** Best first: with the key to effects, without it, and with the tables last, since a tall one leaves a gap. */
const FRONTS: (readonly PrintSection[])[] = [
  [...FRONT, 'effects'],
  FRONT,
  ['combat', 'modifiers', 'units', 'tables'],
];

/** Tests and cards are looked up every turn too, and read best after the turn that they belong to. */
const TEST_FRONTS: (readonly PrintSection[])[] = [
  [...FRONT, 'sequence', 'moments', 'decks'],
  [...FRONT, 'sequence', 'moments'],
  [...FRONT, 'moments'],
];

/** What a sheet has besides its rules. */
interface Extras {
  examples: number;
  odds: boolean;
  cardLists: boolean;
}

const IN_FULL: Extras = { examples: Infinity, odds: true, cardLists: true };
/** What to do without, a step at a time, to save a second sheet. */
const ECONOMIES: readonly Extras[] = [
  { examples: 1, odds: true, cardLists: true },
  { examples: 0, odds: true, cardLists: true },
  { examples: 0, odds: false, cardLists: true },
  { examples: 0, odds: false, cardLists: false },
];

/** An umpire's empty table may come to use any of its rules. */
export function sheetUsage({ options }: Press, ruleset: Ruleset, view: Situation | null): Usage {
  const grid = sampleOf(view?.board ?? SHEET_GRIDS[options.grid]);
  return usageOf(ruleset, view && Object.keys(view.units).length > 0 ? view : null, { grid });
}

/** The sheet for a ruleset: all of it, or as much as a battle's armies and ground can use. */
export function reference(press: Press, ruleset: Ruleset, view: Situation | null): Leaflet {
  const usage = sheetUsage(press, ruleset, view);
  const about = usage.view ? `${TITLE}\n${ruleset.name}` : TITLE;
  const head = masthead(press, usage.view?.setting.name ?? ruleset.name, about);
  const sections = sectionsOf(press, usage, press.options.sections);
  const tight = { ...press, type: new Typesetter(press.type.bytes, true) };
  const roomy = pagesOf(press, usage, head, sections);
  if (roomy.pages.length <= 2 && roomy.isParted) return { title: TITLE, pages: roomy.pages };
  const tries = [roomy, pagesOf(tight, usage, head, sections)];
  // The last example and the rest are given up only if that does bring it down to one sheet.
  for (const extras of ECONOMIES) {
    if (tries.some(({ pages }) => pages.length <= 2)) break;
    const lean = pagesOf(
      tight,
      usage,
      head,
      sectionsOf(press, usage, press.options.sections, extras),
    );
    if (extras.examples > 0 || lean.pages.length <= 2) tries.push(lean);
  }
  const best = bestOf(
    tries,
    ({ pages, isParted }) => Number(isParted) - 2 * Math.max(2, pages.length),
  );
  return { title: TITLE, pages: (best ?? roomy).pages };
}

/** One procedure, with all that it reads and all that it can do. */
export function procedureSheet(press: Press, ruleset: Ruleset, procedure: Procedure): Leaflet {
  const grid = sampleOf(SHEET_GRIDS[press.options.grid]);
  const usage = usageOf(ruleset, null, { grid, only: procedure });
  const chosen = press.options.sections.filter((one) => PROCEDURE_SECTIONS.includes(one));
  const head = masthead(press, procedure.name, `Procedure\n${ruleset.name}`);
  return {
    title: 'Procedure',
    pages: pagesOf(press, usage, head, sectionsOf(press, usage, chosen)).pages,
  };
}

/** The chosen sections, in order. The tables are left for the page to arrange. */
function sectionsOf(
  press: Press,
  usage: Usage,
  chosen: readonly PrintSection[],
  { examples, odds, cardLists }: Extras = IN_FULL,
): Map<PrintSection, Content> {
  const { ruleset, view } = usage;
  const makers: Record<PrintSection, () => Content> = {
    combat: () => procedureSection(usage, examples),
    tables: () => [],
    modifiers: () => modifiersSection(usage),
    units: () => unitsSection(usage),
    effects: () => effectsSection(usage, usage),
    sequence: () => turnSection(usage),
    moments: () => momentsSection(usage, odds),
    decks: () => decksSection(usage, cardLists),
    movement: () => [movementSection(usage, press.options.colour), fogSection(usage)],
    attacks: () => attacksSection(usage),
    victory: () => victorySection(usage),
    notes: () => section('Notes', prose(view?.setting.notes ?? ''), prose(ruleset.notes)),
    odds: () =>
      oddsSection(usage.fought, ruleset, usage.harms, (method) => fightsOf(usage, [method])),
  };
  return new Map(
    ALL_SECTIONS.filter((one) => chosen.includes(one)).map((one) => [one, makers[one]()]),
  );
}

interface Pages {
  pages: Mark[][];
  /** The front holds all that is looked up every turn. */
  isParted: boolean;
}

function pagesOf(
  press: Press,
  usage: Usage,
  head: Slice,
  sections: Map<PrintSection, Content>,
): Pages {
  const shown = sections.has('tables') ? usage : { ...usage, tables: [] };
  const front = (names: readonly PrintSection[]): Mark[][] => {
    const bands = tableBands(press, shown, {}, (tables) =>
      names.map((name) => (name === 'tables' ? tables : sections.get(name))),
    );
    return flowed(press, head, bands);
  };
  const running = front(ALL_SECTIONS);
  if (running.length === 1) return { pages: running, isParted: true };
  const hasFront = FRONT.some((name) => sections.has(name));
  const fronts =
    blocksIn([sections.get('moments'), sections.get('decks')]).length > 0
      ? [...TEST_FRONTS, ...FRONTS]
      : FRONTS;
  for (const names of hasFront ? fronts : []) {
    const first = front(names);
    if (first.length > 1) continue;
    const blocks = ALL_SECTIONS.map((name) => !names.includes(name) && sections.get(name));
    const pages = [...first, ...flow([{ columns: 2, blocks }], press, 0)];
    return { pages: pages.length > running.length ? running : pages, isParted: true };
  }
  return { pages: running, isParted: false };
}
