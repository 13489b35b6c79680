import { anyEffect, anyLoss, expected, type Measure } from '../../combat/forecasts';
import type { CombatRules, Forecast } from '../../combat/mechanic';
import { mechanicOf, type Table } from '../../combat/mechanics';
import type { TableView } from '../../combat/views';
import type { EffectNames } from '../../rules/schema/effect';
import type { Ruleset } from '../../rules/schema/ruleset';
import { present } from '../../util/words';
import {
  caption,
  paragraph,
  prose,
  section,
  together,
  type Block,
  type Content,
} from '../layout/blocks';
import type { Band } from '../layout/flow';
import { figures, grid, type Column, type PrintedTable, type TableCell } from '../layout/grid';
import { flowed, masthead, type Leaflet, type Press } from '../layout/leaflet';
import { SMALL } from '../layout/marks';
import { effectsSection } from './effects';
import { procedureSection } from './procedure';
import { harmsOf } from './usage';

/** As a percentage, which is 0 only if impossible and 100 only if certain. */
function chance(forecast: Forecast, measure: Measure): string {
  const percent = 100 * expected(forecast, measure);
  if (percent > 0 && percent < 0.5) return '<1';
  return `${percent < 100 - 1e-7 ? Math.min(99, Math.round(percent)) : 100}`;
}

function oddsGrid(table: Table, rules: CombatRules): Block | null {
  const mechanic = mechanicOf(table);
  const odds = mechanic.rulebook.odds(table);
  if (!odds) return null;
  // The largest pool goes first, because what is counted for it serves all the smaller ones.
  const lines = odds.rows
    .toReversed()
    .map(({ label, strikes }) => ({
      label,
      cells: strikes.map((strike) => mechanic.forecast(table, strike, rules, 'quick')),
    }))
    .reverse();
  const forecasts = lines.flatMap(({ cells }) => cells);
  const margin = Math.max(...forecasts.map((one) => one.margin));
  const simulated = margin > 0 ? `; simulated, to within ${Math.ceil(margin * 100)} points` : '';
  // "100 / 100" five times over is wider than a column of the page.
  const isWide = forecasts.some((one) => chance(one, anyLoss) === '100');
  const slash = isWide ? '/' : '\u00a0/\u00a0';
  const rows = lines.map(({ label, cells }): TableCell[] => [
    [{ bold: label }],
    ...cells.map((one) => [{ bold: chance(one, anyLoss) }, slash + chance(one, anyEffect)]),
  ]);
  const columns = odds.heads.map((head) => ({ ...figures(head), size: SMALL }));
  const heading = caption([{ bold: table.name }, `: ${odds.caption}${simulated}`]);
  return together([heading, grid({ columns, rows, padding: 0.4 })]);
}

export function oddsSection(tables: readonly Table[], rules: CombatRules): Content {
  const grids = present(tables.map((table) => oddsGrid(table, rules)));
  const pushes = tables.some((table) => harmsOf(table, rules).some((one) => one.fallBack));
  const key = paragraph([
    'The percentage chance that the target ',
    { bold: 'loses SP' },
    ', then that it suffers any effect.',
    pushes ? ' A blocked fall-back’s penalty is not counted.' : '',
  ]);
  return grids.length > 0 && section('Odds', key, grids);
}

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
export function tableBlock(table: Table, names: EffectNames, size: number, named = true): Block {
  const { rulebook } = mechanicOf(table);
  const view = rulebook.view(table, names);
  const gap = view.dense ? 2 : 3;
  const content = [
    named && caption([{ bold: table.name }]),
    grid(tableGrid(view, size)),
    rulebook.key(table, names).map((words) => paragraph(words, { size: SMALL, gap })),
    prose(table.notes, { size: SMALL, gap: 2 }),
  ];
  return together(content, 420);
}

/** One table, large, with how to roll on it and what its results mean. */
export function tableSheet(
  press: Press,
  table: Table,
  rules: Pick<Ruleset, 'markers'> & CombatRules,
): Leaflet {
  const view = mechanicOf(table).rulebook.view(table, rules);
  const harms = harmsOf(table, rules);
  const marked = rules.markers.filter(({ id }) => harms.some((harm) => harm.markers.includes(id)));
  const { sections } = press.options;
  const rest = [
    sections.includes('combat') &&
      procedureSection(rules, [table], [], { values: [], units: null }),
    sections.includes('effects') && effectsSection(harms, marked),
    sections.includes('odds') && oddsSection([table], rules),
  ];
  const bands: Band[] = [
    { columns: 1, blocks: tableBlock(table, rules, view.rows.length > 20 ? 9.5 : 12, false) },
    { columns: 2, blocks: !view.onlyWords && rest },
  ];
  const title = 'Results table';
  return { title, pages: flowed(press, masthead(press, table.name, title), bands) };
}
