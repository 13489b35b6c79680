import { expressionCurve, type Curve } from '#shared/combat/curves';
import type { Pools } from '#shared/combat/groups/grouping';
import { compareSpread, type SpreadComparison } from '#shared/combat/groups/spread';
import { asKind, ofKind, type Table } from '#shared/combat/mechanics';
import { compareFights, type FightRecord } from '#shared/combat/oneRoll/fights';
import { damageCurves } from '#shared/combat/oneRoll/ordinary';
import type { PartyAttack } from '#shared/combat/oneRoll/power';
import { powerRow, type PowerRow } from '#shared/combat/oneRoll/table';
import type { RulesetDraft } from '#shared/edit/rulesetDraft';
import { duelOdds } from '#shared/playtest/duel';
import type { Party } from '#shared/rules/schema/party';
import { tableWarnings } from '#shared/rules/warnings';
import type { Result } from '#shared/util/result';
import { expose } from 'comlink';
import { chances, heat, sample, stepChances, stepWarnings } from './fightOdds';
import { SP_LOST } from './measures';
import { pricesOf } from './prices';

/** The Workshop's slow sums, which a worker does so that typing never waits. */
const JOBS = {
  chances,
  heat,
  warnings: tableWarnings,
  stepWarnings,
  steps: stepChances,
  sample,
  spread: (table: Table, pools: Pools, inSp: boolean): SpreadComparison =>
    compareSpread(asKind(table, 'groups'), pools, 'full', inSp ? SP_LOST : undefined),
  duel: duelOdds,
  prices: (now: RulesetDraft, before: RulesetDraft): Map<string, number>[] =>
    [now, before].map(pricesOf),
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
