import { anyEffect, anyLoss, expected, type Measure } from '../../combat/forecasts';
import type { CombatRules, Fights, Forecast } from '../../combat/mechanic';
import { mechanicOf, type Method } from '../../combat/mechanics';
import type { Harm } from '../../rules/schema/effect';
import { present } from '../../util/words';
import { caption, paragraph, section, together, type Block, type Content } from '../layout/blocks';
import { figures, grid, type TableCell } from '../layout/grid';
import { SMALL } from '../layout/marks';

/** As a percentage, which is 0 only if impossible and 100 only if certain. */
export function percentage(share: number): string {
  const percent = 100 * share;
  if (percent > 0 && percent < 0.5) return '<1';
  return `${percent < 100 - 1e-7 ? Math.min(99, Math.round(percent)) : 100}`;
}

function chance(forecast: Forecast, measure: Measure): string {
  return percentage(expected(forecast, measure));
}

function oddsGrid(method: Method, rules: CombatRules, fights: Fights): Block | null {
  const mechanic = mechanicOf(method);
  const odds = mechanic.rulebook.odds(method, rules, fights);
  if (!odds) return null;
  // The largest pool goes first, because what is counted for it serves all the smaller ones.
  const lines = odds.rows
    .toReversed()
    .map(({ label, strikes }) => ({
      label,
      cells: strikes.map((strike) => mechanic.forecast(method, strike, rules, 'quick')),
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
  const heading = caption([{ bold: method.name }, `: ${odds.caption}${simulated}`]);
  return together([heading, grid({ columns, rows, padding: 0.4 })]);
}

export function oddsSection(
  methods: readonly Method[],
  rules: CombatRules,
  harms: readonly Harm[],
  fightsOn: (method: Method) => Fights,
): Content {
  const grids = present(methods.map((method) => oddsGrid(method, rules, fightsOn(method))));
  const pushes = harms.some(({ fallBack }) => fallBack);
  const key = paragraph([
    'The percentage chance that the target ',
    { bold: 'loses SP' },
    ', then that it suffers any effect.',
    pushes ? ' A blocked fall-back’s penalty is not counted.' : '',
  ]);
  return grids.length > 0 && section('Odds', key, grids);
}
