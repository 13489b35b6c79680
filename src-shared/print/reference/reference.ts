import type { Situation } from '../../battle/state/state';
import { mechanicOf, type Table } from '../../combat/mechanics';
import type { Ruleset } from '../../rules/schema/ruleset';
import { ATTACK_RULES } from '../../rules/schema/unitType';
import { ALL_SECTIONS, type PrintSection } from '../job';
import { blocksIn, prose, section, type Block, type Content } from '../layout/blocks';
import { columnWidth, flow, type Band } from '../layout/flow';
import { comfortableWidth } from '../layout/grid';
import { flowed, masthead, type Leaflet, type Press } from '../layout/leaflet';
import type { Mark } from '../layout/marks';
import { Typesetter } from '../layout/typesetter';
import { attacksSection } from './attacks';
import { effectsSection } from './effects';
import { modifiersSection } from './modifiers';
import { movementSection } from './movement';
import { procedureSection } from './procedure';
import { oddsSection, tableBlock, tableGrid } from './tables';
import { turnSection } from './turn';
import { unitsSection } from './units';
import { usageOf, type Usage } from './usage';
import { victorySection } from './victory';

const TITLE = 'Quick reference';
/** The sections that a fight needs. They start a page of their own, if that takes no more paper. */
const BACK: readonly PrintSection[] = ['combat', 'modifiers', 'tables', 'effects', 'odds'];

function procedureFor({ ruleset, view, fought, meleeTables, attacks, plans }: Usage): Content {
  // Off-board fire has a strength of its own, and is no unit's value.
  const made = attacks.filter((attack) => attack !== 'plannedFire' || plans);
  const values = [...new Set(made.map((attack) => ATTACK_RULES[attack].label))];
  const units = view && Object.values(view.units);
  return procedureSection(ruleset, fought, meleeTables, { values, units });
}

/** The sheet for a ruleset: all of it, or as much as a battle's armies and ground can use. */
export function reference(press: Press, ruleset: Ruleset, view: Situation | null): Leaflet {
  // An umpire's empty table may come to use any of its rules.
  const usage = usageOf(ruleset, view && Object.keys(view.units).length > 0 ? view : null);
  const pages = pagesOf(press, usage);
  if (pages.length <= 2) return { title: TITLE, pages };
  const tight = pagesOf({ ...press, type: new Typesetter(press.type.bytes, true) }, usage);
  return { title: TITLE, pages: tight.length < pages.length ? tight : pages };
}

function pagesOf(press: Press, usage: Usage): Mark[][] {
  const { ruleset, view } = usage;
  const { sections, colour } = press.options;
  const isWide = (table: Table): boolean => {
    const content = tableGrid(mechanicOf(table).rulebook.view(table, ruleset));
    return comfortableWidth(press.type, content) > columnWidth(press.width, 2);
  };
  const tables = (wide: boolean): Content =>
    usage.tables
      .filter((table) => isWide(table) === wide)
      .map((table) => tableBlock(table, ruleset, press.type.tight ? 8 : 9));
  const makers: Record<PrintSection, () => Content> = {
    sequence: () => turnSection(usage),
    movement: () => movementSection(usage, colour),
    attacks: () => attacksSection(usage),
    units: () => unitsSection(usage),
    combat: () => procedureFor(usage),
    modifiers: () => modifiersSection(usage),
    tables: () => section('Results tables', tables(false)),
    effects: () => effectsSection(usage.harms, usage.markers, usage),
    victory: () => victorySection(usage),
    notes: () => section('Notes', prose(view?.setting.notes ?? ''), prose(ruleset.notes)),
    odds: () => oddsSection(usage.fought, ruleset),
  };
  const chosen = ALL_SECTIONS.filter((one) => sections.includes(one));
  const made = (some: PrintSection[]): Block[] => blocksIn(some.map((one) => makers[one]()));
  const front = made(chosen.filter((one) => !BACK.includes(one)));
  const back = made(chosen.filter((one) => BACK.includes(one)));
  const wide = chosen.includes('tables') && tables(true);
  const large: Band = { columns: 1, blocks: section('Large tables', wide) };
  const about = view ? `${TITLE}\n${ruleset.name}` : TITLE;
  const head = masthead(press, view?.setting.name ?? ruleset.name, about);
  const running = flowed(press, head, [{ columns: 2, blocks: [front, back] }, large]);
  if (running.length === 1 || front.length === 0) return running;
  const parted = [
    ...flowed(press, head, [{ columns: 2, blocks: front }]),
    ...flow([{ columns: 2, blocks: back }, large], press, 0),
  ];
  return parted.length > running.length ? running : parted;
}
