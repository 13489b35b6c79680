import { type Curve, expressionCurve } from '#shared/combat/curves';
import { expected } from '#shared/combat/forecasts';
import type { Pools } from '#shared/combat/groups/grouping';
import { type SpreadComparison, compareSpread } from '#shared/combat/groups/spread';
import { heatMap } from '#shared/combat/heatMap';
import { type Table, asKind, ofKind } from '#shared/combat/mechanics';
import { type FightComparison, compareFights } from '#shared/combat/oneRoll/fights';
import { damageCurves } from '#shared/combat/oneRoll/ordinary';
import type { PartyAttack } from '#shared/combat/oneRoll/power';
import { type PowerRow, powerRow } from '#shared/combat/oneRoll/table';
import { type Duel, type DuelOdds, duelOdds } from '#shared/playtest/duel';
import type { Party } from '#shared/rules/schema/party';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { tableWarnings } from '#shared/rules/warnings';
import { type Problem, type Result, assertDefined } from '#shared/util/result';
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

/** The Workshop's slow sums, which a worker does so that typing never waits. */
export const JOBS = {
  chances,
  heat,
  warnings: ({ table, rules }: StudySubject, inPlay: boolean): Problem[] =>
    tableWarnings(table, rules, inPlay),
  spread: (table: Table, pools: Pools, inSp: boolean): SpreadComparison =>
    compareSpread(asKind(table, 'groups'), pools, 'full', inSp ? SP_LOST : undefined),
  duel: (ruleset: Ruleset, duel: Duel): DuelOdds => duelOdds(ruleset, duel),
  damage: (
    [first, ...others]: [Table, ...Table[]],
    attack: PartyAttack,
    rounds: number,
  ): Result<Curve[]> =>
    damageCurves([asKind(first, 'oneRoll'), ...ofKind(others, 'oneRoll')], attack, rounds),
  fights: (tables: Table[], parties: [Party, Party], fights: number): FightComparison[] =>
    compareFights(ofKind(tables, 'oneRoll'), parties, fights),
  rows: (table: Table, from: number, length: number): PowerRow[] =>
    Array.from({ length }, (_, at) => powerRow(asKind(table, 'oneRoll'), from + at)),
  // Dice that do not read are left out, since their field says what is wrong.
  expressions: (texts: string[]): Curve[] =>
    texts.map(expressionCurve).flatMap((curve) => (curve.ok ? curve.value : [])),
};

export type Jobs = typeof JOBS;
