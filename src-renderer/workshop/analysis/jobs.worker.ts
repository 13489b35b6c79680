import { expressionCurve, type Curve } from '#shared/combat/curves';
import { expected } from '#shared/combat/forecasts';
import type { Pools } from '#shared/combat/groups/grouping';
import { compareSpread, type SpreadComparison } from '#shared/combat/groups/spread';
import { heatMap } from '#shared/combat/heatMap';
import { plainStrike } from '#shared/combat/mechanic';
import { asKind, mechanicOf, ofKind, type Table } from '#shared/combat/mechanics';
import { compareFights, type FightRecord } from '#shared/combat/oneRoll/fights';
import { damageCurves } from '#shared/combat/oneRoll/ordinary';
import type { PartyAttack } from '#shared/combat/oneRoll/power';
import { powerRow, type PowerRow } from '#shared/combat/oneRoll/table';
import type { TextChance } from '#shared/combat/views';
import { duelOdds } from '#shared/playtest/duel';
import { describeHarm } from '#shared/rules/schema/effect';
import type { Party } from '#shared/rules/schema/party';
import { tableWarnings } from '#shared/rules/warnings';
import { sum } from '#shared/util/lists';
import type { Result } from '#shared/util/result';
import { expose } from 'comlink';
import { SP_LOST, measureFor } from './measures';
import type { Study, StudySubject } from './study';

interface RollValues {
  attack: number;
  defence: number;
  /** For a table with columns. With no `column`, the two values pick one. */
  modifier: number;
  column: number | undefined;
}

interface Chances<Row> {
  rows: Row[];
  /** The heading of the column that was read, where there are several. */
  column: string | undefined;
  margin: number;
}

function chancesOn({ table, rules }: StudySubject, roll: RollValues): Chances<TextChance> {
  const mechanic = mechanicOf(table);
  if (mechanic.columns) {
    const strike = plainStrike(roll.attack, roll.defence, roll.modifier);
    const picked = { ...strike, column: roll.column };
    const { column, results } = mechanic.columns.chances(table, picked, rules);
    const labels = mechanic.columns.labels(table);
    return { rows: results, column: labels.length > 1 ? labels[column] : undefined, margin: 0 };
  }
  const strike = plainStrike(roll.attack, roll.defence);
  const { outcomes, margin } = mechanic.forecast(table, strike, rules, 'full');
  const rows = outcomes.map(({ target, probability }) => ({
    text: describeHarm({ ...target, markers: target.markers.toSorted() }, rules),
    probability,
  }));
  return { rows, column: undefined, margin };
}

/** The chance of each result, and beside it the chance that it had before the edit. */
function chances(
  study: Study,
  roll: RollValues,
): Chances<{ text: string; now: number; before?: number }> {
  const now = chancesOn(study.now, roll);
  const before = study.before && chancesOn(study.before, roll);
  const chanceOf = (text: string, { rows }: typeof now): number =>
    sum(rows.filter((row) => row.text === text).map(({ probability }) => probability));
  const texts = new Set([...now.rows, ...(before?.rows ?? [])].map(({ text }) => text));
  const rows = [...texts].map((text) => ({
    text,
    now: chanceOf(text, now),
    ...(before && { before: chanceOf(text, before) }),
  }));
  return { rows, column: now.column, margin: Math.max(now.margin, before?.margin ?? 0) };
}

export interface Heat {
  cells: number[][];
  isChance: boolean;
  isChange: boolean;
  margin: number;
}

/** With `less`, each cell is the change since that table. */
function heat(subject: StudySubject, less: StudySubject | null, key: string): Heat {
  const { measure, isChance } = measureFor(subject.rules.markers, key);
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
const JOBS = {
  chances,
  heat,
  warnings: tableWarnings,
  spread: (table: Table, pools: Pools, inSp: boolean): SpreadComparison =>
    compareSpread(asKind(table, 'groups'), pools, 'full', inSp ? SP_LOST : undefined),
  duel: duelOdds,
  damage: (
    [first, ...others]: [Table, ...Table[]],
    attack: PartyAttack,
    rounds: number,
  ): Result<Curve[]> =>
    damageCurves([asKind(first, 'oneRoll'), ...ofKind(others, 'oneRoll')], attack, rounds),
  fights: (tables: Table[], parties: [Party, Party], fights: number): FightRecord[] =>
    compareFights(ofKind(tables, 'oneRoll'), parties, fights),
  rows: (table: Table, from: number, length: number): PowerRow[] =>
    Array.from({ length }, (_, at) => powerRow(asKind(table, 'oneRoll'), from + at)),
  // Dice that do not read are left out, since their field says what is wrong.
  expressions: (texts: string[]): Curve[] =>
    texts.map(expressionCurve).flatMap((curve) => (curve.ok ? curve.value : [])),
};

export type Jobs = typeof JOBS;

expose(JOBS);
