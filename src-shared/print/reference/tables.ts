import type { CombatRules } from '../../combat/mechanic';
import { type Table, mechanicOf } from '../../combat/mechanics';
import type { TableView } from '../../combat/views';
import type { MarkerNames } from '../../rules/effectWords';
import type { PrintSection } from '../job';
import { type Block, caption, paragraph, prose, together } from '../layout/blocks';
import type { Band } from '../layout/flow';
import { type Column, type PrintedTable, grid } from '../layout/grid';
import { type Leaflet, type Press, flowed, masthead } from '../layout/leaflet';
import { SMALL } from '../layout/marks';
import { effectsSection } from './effects';
import { oddsSection } from './odds';
import { procedureSection } from './procedure';
import { harmsOf } from './usage';

export function tableGrid({ columns, rows, dense }: TableView, asked = 9): PrintedTable {
  const size = dense && asked <= 9 ? SMALL : asked;
  const styles: Record<TableView['columns'][number]['holds'], Omit<Column, 'head'>> = {
    // Tables with one column of results line up with each other.
    labels: {
      align: 'centre',
      face: 'bold',
      tinted: dense,
      fixed: columns.length === 2 ? size * 6 : undefined,
    },
    words: { align: 'left', grows: true },
    codes: { align: 'centre', grows: true },
    figures: { align: 'centre' },
  };
  return {
    columns: columns.map(({ head, holds }) => ({ head, size, ...styles[holds] })),
    rows,
    padding: dense ? 0.3 : undefined,
  };
}

/** A table with its name, its key and its author's notes. */
export function tableBlock(table: Table, markers: MarkerNames, size: number, named = true): Block {
  const { rulebook } = mechanicOf(table);
  const view = rulebook.view(table, markers);
  const gap = view.dense ? 2 : 3;
  return together(
    [
      ...(named ? [caption([{ bold: table.name }])] : []),
      grid(tableGrid(view, size)),
      ...rulebook.key(table, markers).map((words) => paragraph(words, { size: SMALL, gap })),
      ...prose(table.notes, { size: SMALL, gap: 2 }),
    ],
    420,
  );
}

/** One table, large, with how to roll on it and what its results mean. */
export function tableSheet(press: Press, table: Table, rules: Pick<Ruleset, 'die' | 'markers'>): Leaflet {
  const { markers } = rules;
  const view = mechanicOf(table).rulebook.view(table, markers);
  const harms = harmsOf(table, markers);
  const marked = markers.filter(({ id }) => harms.some((harm) => harm.markers.includes(id)));
  const wanted = (one: PrintSection, blocks: () => Block[]): Block[] =>
    press.options.sections.includes(one) ? blocks() : [];
  const rest = [
    ...wanted('combat', () => procedureSection(rules, [table], [], { values: [], units: null })),
    ...wanted('effects', () => effectsSection(harms, marked)),
    ...wanted('odds', () => oddsSection([table], rules)),
  ];
  const bands: Band[] = [
    { columns: 1, blocks: [tableBlock(table, markers, view.rows.length > 20 ? 9.5 : 12, false)] },
    { columns: 2, blocks: view.onlyWords ? [] : rest },
  ];
  const title = 'Results table';
  return { title, pages: flowed(press, masthead(press, table.name, title), bands) };
}
