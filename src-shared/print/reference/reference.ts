import type { Situation } from '../../battle/state/state';
import type { Procedure } from '../../combat/procedure/schema';
import type { Ruleset } from '../../rules/schema/ruleset';
import { bestOf } from '../../util/lists';
import { ALL_SECTIONS, PROCEDURE_SECTIONS, SHEET_GRIDS, type PrintSection } from '../job';
import { prose, section, type Content } from '../layout/blocks';
import { flow } from '../layout/flow';
import { flowed, masthead, type Leaflet, type Press } from '../layout/leaflet';
import type { Mark, Slice } from '../layout/marks';
import { Typesetter } from '../layout/typesetter';
import { attacksSection } from './attacks';
import { sampleOf } from './diagrams';
import { effectsSection } from './effects';
import { fightsOf } from './fights';
import { modifiersSection } from './modifiers';
import { movementSection } from './movement';
import { oddsSection } from './odds';
import { procedureSection } from './procedure';
import { tableBands } from './tables';
import { turnSection } from './turn';
import { unitsSection } from './units';
import { usageOf, type Usage } from './usage';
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
  if (tries.every(({ pages }) => pages.length > 2) && sections.has('combat')) {
    // One example is better than a second sheet.
    tries.push(pagesOf(tight, usage, head, sections.set('combat', procedureSection(usage, 1))));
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
): Map<PrintSection, Content> {
  const { ruleset, view } = usage;
  const makers: Record<PrintSection, () => Content> = {
    combat: () => procedureSection(usage),
    tables: () => [],
    modifiers: () => modifiersSection(usage),
    units: () => unitsSection(usage),
    effects: () => effectsSection(usage, usage),
    sequence: () => turnSection(usage),
    movement: () => movementSection(usage, press.options.colour),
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
  for (const names of hasFront ? FRONTS : []) {
    const first = front(names);
    if (first.length > 1) continue;
    const blocks = ALL_SECTIONS.map((name) => !names.includes(name) && sections.get(name));
    const pages = [...first, ...flow([{ columns: 2, blocks }], press, 0)];
    return { pages: pages.length > running.length ? running : pages, isParted: true };
  }
  return { pages: running, isParted: false };
}
