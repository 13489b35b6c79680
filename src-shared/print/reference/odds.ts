import { plainStrike } from '../../combat/heatMap';
import { columnScale } from '../../combat/lookup/columns';
import { type Measure, anyEffect, anyLoss, expected } from '../../combat/measures';
import type { CombatRules, Forecast } from '../../combat/mechanic';
import { mechanicOf } from '../../combat/mechanics';
import { signed } from '../../combat/pool';
import type { GroupsTable, LookupTable, Table } from '../../rules/schema/table';
import { type Block, caption, paragraph, section, together } from '../layout/blocks';
import { type Cell, figures, grid } from '../layout/grid';
import { SMALL } from '../layout/marks';
import { harmsOf } from './usage';

const ATTACK_DICE = [3, 4, 5, 6, 7, 8, 9, 10, 12];
const DEFENCE_DICE = [2, 3, 4, 5, 6];
const MODIFIERS = [-2, -1, 0, 1, 2];

interface Odds {
  corner: string;
  heads: string[];
  rows: [string, Forecast[]][];
}

/** Never rounds a chance to none, or a doubt to certainty. */
function chance(forecast: Forecast, measure: Measure): string {
  const percent = 100 * expected(forecast, measure);
  if (percent > 0 && percent < 0.5) return '<1';
  return `${percent < 100 - 1e-7 ? Math.min(99, Math.round(percent)) : 100}`;
}

function groupsOdds(table: GroupsTable, rules: CombatRules): Odds {
  const row = (attack: number): [string, Forecast[]] => [
    `${attack}`,
    DEFENCE_DICE.map((defence) =>
      mechanicOf(table).forecast(table, plainStrike(attack, defence), rules, 'quick'),
    ),
  ];
  // The largest pool goes first, because what is counted for it serves all the smaller ones.
  const rows = ATTACK_DICE.toReversed().map(row).reverse();
  return { corner: 'Dice', heads: DEFENCE_DICE.map((dice) => `v ${dice}`), rows };
}

function lookupOdds(table: LookupTable, rules: CombatRules): Odds {
  const cell = (column: number, amount: number): Forecast => {
    const strike = plainStrike(1, 1);
    strike.striker.pool.modifiers.push({ label: 'Net modifier', amount });
    return mechanicOf(table).forecast(table, { ...strike, column }, rules, 'quick');
  };
  return {
    corner: columnScale(table).by === 'ratio' ? 'Odds' : 'Column',
    heads: MODIFIERS.map(signed),
    rows: table.columns.map((label, column) => [
      label,
      MODIFIERS.map((amount) => cell(column, amount)),
    ]),
  };
}

function oddsOf(table: Table, rules: CombatRules): Odds | null {
  switch (table.mechanic) {
    case 'groups':
      return groupsOdds(table, rules);
    case 'lookup':
      return lookupOdds(table, rules);
    case 'oneRoll':
      // Its table already shows every result, each as likely as the next.
      return null;
  }
}

function oddsBlocks(table: Table, rules: CombatRules): Block[] {
  const odds = oddsOf(table, rules);
  if (!odds) return [];
  const margin = Math.max(...odds.rows.flatMap(([, cells]) => cells.map((one) => one.margin)));
  const axes = table.mechanic === 'groups' ? 'attack dice v defence dice' : 'by net modifier';
  const simulated = margin > 0 ? `; simulated, to within ${Math.ceil(margin * 100)} points` : '';
  // "100 / 100" five times over is wider than a column of the page.
  const isWide = odds.rows.some(([, cells]) => cells.some((one) => chance(one, anyLoss) === '100'));
  const slash = isWide ? '/' : '\u00a0/\u00a0';
  const rows = odds.rows.map(([label, cells]): Cell[] => [
    [{ bold: label }],
    ...cells.map((forecast) => [
      { bold: chance(forecast, anyLoss) },
      slash + chance(forecast, anyEffect),
    ]),
  ]);
  const columns = [odds.corner, ...odds.heads].map((head) => ({ ...figures(head), size: SMALL }));
  return [
    together([
      caption([{ bold: table.name }, `: ${axes}${simulated}`]),
      grid({ columns, rows, padding: 0.4 }),
    ]),
  ];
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
