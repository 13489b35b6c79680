import { type Curve, expressionCurve } from '#shared/combat/oneRoll/analysis';
import { spreadOf } from '#shared/combat/oneRoll/damage';
import { type FightRecord, simulateFights } from '#shared/combat/oneRoll/fights';
import type { OneRollTable } from '#shared/rules/schema/oneRollTable';
import type { Party } from '#shared/rules/schema/party';
import { unwrap } from '#shared/util/result';

/** Fixed, so that a change in the figures comes from a change in the rules. */
const SEED = 1;

/** How fights went under one way of fighting. The curve is of their length in rounds. */
export type Way = FightRecord & Curve;

function wayOf(label: string, record: FightRecord, fights: number): Way {
  const distribution = record.rounds.map((count, at) => ({
    value: at + 1,
    probability: count / fights,
  }));
  return { ...record, label, distribution, ...spreadOf(distribution) };
}

/** Ordinary combat, by the first table's account of it, and then each table. */
export function compareFights(
  tables: readonly OneRollTable[],
  parties: [Party, Party],
  fights: number,
): Way[] {
  return tables.flatMap((table, at) => {
    const { ordinary, oneRoll } = unwrap(simulateFights(table, parties, { fights, seed: SEED }));
    const first = at === 0 ? [wayOf(`d${table.ordinary.die} combat`, ordinary, fights)] : [];
    return [...first, wayOf(table.name, oneRoll, fights)];
  });
}

/** One that does not read is left out, since its field says what is wrong. */
export function compareExpressions(texts: readonly string[]): Curve[] {
  return texts.map(expressionCurve).flatMap((curve) => (curve.ok ? curve.value : []));
}
