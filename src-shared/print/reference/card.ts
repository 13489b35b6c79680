import type { Situation } from '../../battle/state/state';
import type { Ruleset } from '../../rules/schema/ruleset';
import { KIND_FACTS } from '../job';
import { section, type Content } from '../layout/blocks';
import { enlarged } from '../layout/enlarge';
import { flow } from '../layout/flow';
import { masthead, type Leaflet, type Press } from '../layout/leaflet';
import { SMALL, type Mark } from '../layout/marks';
import { Typesetter } from '../layout/typesetter';
import { decksSection } from './decks';
import { directionsKey } from './directions';
import { effectsSection } from './effects';
import { modifiersSection } from './modifiers';
import { momentsSection } from './moments';
import { procedureSection } from './procedure';
import { sheetUsage } from './reference';
import { tableBands } from './tables';
import { combinedAttacks } from './together';
import { turnSection } from './turn';
import { unitsSection } from './units';
import type { Usage } from './usage';
import { ownEndings, victorySection } from './victory';

const SMALLEST = 10;
/** The sizes of type to try, in points. */
const SIZES = [16, 15, 14, 13, 12, 11.5, 11, 10.5, SMALLEST];
/** Nothing that a card can do without is worth smaller type than this. */
const LARGE = 12;

/** The card's sections in order, given its tables. */
type Arrangement = (tables: Content) => Content;

/** Whether the rules say enough about who may act to fill the back of a card. */
export function hasBack({ moments, orders, sequence }: Ruleset): boolean {
  return moments.length > 0 || orders !== undefined || sequence.kind === 'stages';
}

/** The turn, its tests and how to win, in the largest type that fits one side. */
function backOf(press: Press, type: Typesetter, usage: Usage): Mark[][] {
  const rules = [turnSection(usage), momentsSection(usage, false), decksSection(usage, false)];
  const [key, victory] = [section('Effects', directionsKey(usage)), victorySection(usage)];
  const least = [rules, section('Victory', ownEndings(usage))];
  const pagesAt = (size: number, blocks: Content): Mark[][] => {
    const scale = size / SMALL;
    const room = { type, width: press.width / scale, height: press.height / scale };
    return flow([{ columns: 2, blocks }], room, 0).map((page) => enlarged(page, scale));
  };
  const fits = (size: number, blocks: Content): boolean => pagesAt(size, blocks).length === 1;
  const fullest = [[rules, key, victory], [rules, victory], least].find((one) =>
    fits(SMALLEST, one),
  );
  if (!fullest) return pagesAt(LARGE, [rules, key, victory]);
  return pagesAt(SIZES.find((size) => fits(size, fullest)) ?? SMALLEST, fullest);
}

/** What a player needs to fight, on one side, in the largest type that fits. */
export function playersCard(press: Press, ruleset: Ruleset, view: Situation | null): Leaflet {
  const { title } = KIND_FACTS.card;
  const whole = sheetUsage(press, ruleset, view);
  const usage = {
    ...whole,
    tables: whole.tables.filter((table) => whole.reached.has(table)),
    modifiers: whole.modifiers.filter(({ pool }) => pool !== 'rally' && pool !== 'fallOfShot'),
  };
  const type = new Typesetter(press.type.bytes, true);
  const combat = [procedureSection(usage, 0), combinedAttacks(usage)];
  const head = masthead(press, view?.setting.name ?? ruleset.name, title);

  const modifiers = modifiersSection(usage);
  const units = unitsSection(usage, false);
  const effects = effectsSection(usage, usage);

  // It is set in small type on a small page, and then enlarged to the paper.
  function pagesAt(size: number, arrange: Arrangement): Mark[][] {
    const scale = size / SMALL;
    const room = { type, width: press.width / scale, height: press.height / scale };
    const bands = tableBands(room, usage, { bare: true }, arrange);
    return flow(bands, room, head.height / scale).map((page) => enlarged(page, scale));
  }

  const plus =
    (...extras: Content[]): Arrangement =>
    (tables) => [combat, tables, modifiers, extras];
  const fits = (size: number, arrange: Arrangement): boolean => pagesAt(size, arrange).length === 1;
  const fuller = [plus(units, effects), plus(units), plus(effects)].find((one) => fits(LARGE, one));
  const usual = fuller ?? plus();
  // A tall table may fit only if it comes last, and has a column to itself.
  const tablesLast: Arrangement = (tables) => [combat, modifiers, tables];
  const tries = SIZES.flatMap((size) =>
    (size < LARGE ? [usual, tablesLast] : [usual]).map((arrange) => [size, arrange] as const),
  );
  const best = tries.find((one) => fits(...one)) ?? ([LARGE, plus()] as const);
  const [first = [], ...rest] = pagesAt(...best);
  const back = hasBack(ruleset) ? backOf(press, type, whole) : [];
  return { title, pages: [[...head.marks, ...first], ...rest, ...back] };
}
