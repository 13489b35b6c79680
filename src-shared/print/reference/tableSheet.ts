import { anyEffect } from '../../combat/measures';
import type { CombatRules } from '../../combat/mechanic';
import type { Table } from '../../rules/schema/table';
import type { PrintSection } from '../job';
import { type Block, section } from '../layout/blocks';
import type { Band } from '../layout/flow';
import { type Leaflet, type Press, flowed, masthead } from '../layout/leaflet';
import { effectEntries } from './effects';
import { oddsSection } from './odds';
import { procedureSection } from './procedure';
import { tableBlock } from './tables';
import { harmsOf } from './usage';

/** One table, large, with how to roll on it and what its results mean. */
export function tableSheet(press: Press, table: Table, { die, markers }: CombatRules): Leaflet {
  const harms = harmsOf(table, markers);
  const marked = markers.filter(({ id }) => harms.some((harm) => harm.markers.includes(id)));
  const wanted = (one: PrintSection, blocks: () => Block[]): Block[] =>
    press.options.sections.includes(one) ? blocks() : [];
  // A table of words for the players to read, such as the weather, is no way of fighting.
  const fights = table.mechanic !== 'lookup' || harms.some(anyEffect);
  const isLong = table.mechanic === 'oneRoll' || table.rows.length > 20;
  const rest = [
    ...wanted('combat', () =>
      procedureSection(
        { die, markers },
        { tables: [table], meleeTables: [], values: [], parties: null, loners: true },
      ),
    ),
    ...wanted('effects', () => section('Effects', effectEntries(harms, marked))),
    ...wanted('odds', () => oddsSection([table], { die, markers })),
  ];
  const bands: Band[] = [
    { columns: 1, blocks: [tableBlock(table, markers, isLong ? 9.5 : 12, false)] },
    { columns: 2, blocks: fights ? rest : [] },
  ];
  return {
    title: 'Results table',
    pages: flowed(press, masthead(press, table.name, 'Results table'), bands),
  };
}
