import type { Pools } from '#shared/combat/groups/pools';
import { type SpreadComparison, compareSpread } from '#shared/combat/groups/spread';
import { heatMap } from '#shared/combat/heatMap';
import { expected } from '#shared/combat/measures';
import { damageCurves } from '#shared/combat/oneRoll/analysis';
import { tableWarnings } from '#shared/combat/warnings';
import { type Duel, type DuelOdds, duelOdds } from '#shared/playtest/duel';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { GroupsTable } from '#shared/rules/schema/table';
import { type Problem, assertDefined } from '#shared/util/result';
import { compareExpressions, compareFights } from '../oneRoll/comparisons';
import { chances } from './chances';
import { SP_LOST, measuresOf } from './measures';
import type { StudySubject } from './study';

export interface Heat {
  cells: number[][];
  isChance: boolean;
  isChange: boolean;
  margin: number;
}

/** With `less`, each cell is the change since that table. */
function heat(subject: StudySubject, less: StudySubject | null, key: string): Heat {
  const measures = measuresOf(subject.rules.markers);
  const { measure, isChance } = assertDefined(
    measures.find((one) => one.key === key) ?? measures[0],
    key,
  );
  const [now = [], before] = [subject, less].map((one) =>
    one ? heatMap(one.table, one.rules, 'full') : undefined,
  );
  const cells = now.map((row, down) =>
    row.map(({ forecast }, across) => {
      const earlier = before?.[down]?.[across];
      return expected(forecast, measure) - (earlier ? expected(earlier.forecast, measure) : 0);
    }),
  );
  const margin = Math.max(...now.flat().map(({ forecast }) => forecast.margin));
  return { cells, isChance, isChange: less !== null, margin };
}

/** All that the Workshop works out away from the keyboard. */
export const JOBS = {
  chances,
  heat,
  warnings: ({ table, rules }: StudySubject, inPlay: boolean): Problem[] =>
    tableWarnings(table, rules, inPlay),
  spread: (table: GroupsTable, pools: Pools, inSp: boolean): SpreadComparison =>
    compareSpread(table, pools, 'full', inSp ? SP_LOST : undefined),
  duel: (ruleset: Ruleset, duel: Duel): DuelOdds => duelOdds(ruleset, duel),
  damage: damageCurves,
  expressions: compareExpressions,
  fights: compareFights,
};

export type Jobs = typeof JOBS;
