import { type Measure, anyEffect, anyLoss, expected } from '../../combat/forecasts';
import type { CombatRules, Forecast } from '../../combat/mechanic';
import { type Table, mechanicOf } from '../../combat/mechanics';
import { type Block, caption, paragraph, section, together } from '../layout/blocks';
import { type TableCell, figures, grid } from '../layout/grid';
import { SMALL } from '../layout/marks';
import { harmsOf } from './usage';

/** As a percentage, which is 0 only if impossible and 100 only if certain. */
function chance(forecast: Forecast, measure: Measure): string {
  const percent = 100 * expected(forecast, measure);
  if (percent > 0 && percent < 0.5) return '<1';
  return `${percent < 100 - 1e-7 ? Math.min(99, Math.round(percent)) : 100}`;
}

function oddsBlocks(table: Table, rules: CombatRules): Block[] {
  const mechanic = mechanicOf(table);
  const odds = mechanic.rulebook.odds(table);
  if (!odds) return [];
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
  return [together([heading, grid({ columns, rows, padding: 0.4 })])];
}

export function oddsSection(tables: readonly Table[], rules: CombatRules): Block[] {
  const grids = tables.flatMap((table) => oddsBlocks(table, rules));
  const pushes = tables.some((table) => harmsOf(table, rules.markers).some((one) => one.fallBack));
  const key = paragraph([
    'The percentage chance that the target ',
    { bold: 'loses SP' },
    ', then that it suffers any effect.',
    pushes ? ' A blocked fall-back’s penalty is not counted.' : '',
  ]);
  return grids.length > 0 ? section('Odds', [key, ...grids]) : [];
}
