import { type Distribution, distributionOf, repeated } from '../../dice/distribution';
import { expressionRange, parseExpression } from '../../dice/expression';
import type { OneRollTable } from '../../rules/schema/oneRollTable';
import { sum } from '../../util/lists';
import { type Result, assertDefined, fail, ok } from '../../util/result';
import { type DamageSpread, damageDistribution, damageRow, spreadOf } from './damage';
import {
  type OrdinaryAttack,
  chanceToHit,
  ordinaryDistribution,
  spellAttacks,
  weaponAttacks,
} from './ordinary';
import { type PartyAttack, sumAttackPower } from './power';

export const MOST_ROUNDS = 100;
const MOST_DAMAGE = 10_000;

/** One line on a plot. */
export interface Curve extends DamageSpread {
  label: string;
  distribution: Distribution;
}

function curveOf(label: string, distribution: Distribution): Curve {
  return { label, distribution, ...spreadOf(distribution) };
}

/** For setting `30d6` beside `3d6×10`. */
export function expressionCurve(text: string): Result<Curve> {
  const dice = parseExpression(text);
  return dice.ok ? ok(curveOf(text.trim(), distributionOf(dice.value))) : dice;
}

/** The rolls that the same members, doing the same things, would make in ordinary combat. */
function ordinaryAttacks(table: OneRollTable, partyAttack: PartyAttack): OrdinaryAttack[] {
  const { contributions, targets } = sumAttackPower(table, partyAttack);
  return contributions.flatMap(({ does, magicDice }, at) => {
    const member = assertDefined(partyAttack.party.members[at], 'a member');
    const target = targets.find(({ flying }) => member.ranged || !flying);
    if (does !== 'attack' || !target) return spellAttacks(table, magicDice);
    const edge = partyAttack.tactics?.members?.[member.id]?.edge;
    return weaponAttacks(member, chanceToHit(table, member, target, edge));
  });
}

/**
 * The exact damage that a party deals in ordinary combat, by the first table's account of it, and
 * then on each table. Several rounds are the same round over again, added up.
 */
export function damageCurves(
  tables: readonly [OneRollTable, ...OneRollTable[]],
  partyAttack: PartyAttack,
  rounds = 1,
): Result<Curve[]> {
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > MOST_ROUNDS) {
    return fail('limit', `This should be a whole number from 1 to ${MOST_ROUNDS}.`, 'rounds');
  }
  const attacks = ordinaryAttacks(tables[0], partyAttack);
  const powers = tables.map((table) => ({
    table,
    power: sumAttackPower(table, partyAttack).power,
  }));
  const most = Math.max(
    sum(attacks.map(({ damage }) => Math.max(0, expressionRange(damage).most))),
    ...powers.flatMap(({ table, power }) => damageRow(table, power)),
  );
  if (most * rounds > MOST_DAMAGE) {
    const [reach, limit] = [most * rounds, MOST_DAMAGE].map((n) => n.toLocaleString('en-GB'));
    return fail('limit', `The damage could reach ${reach}. The limit for a plot is ${limit}.`);
  }
  return ok([
    curveOf(`d${tables[0].ordinary.die} combat`, repeated(ordinaryDistribution(attacks), rounds)),
    ...powers.map(({ table, power }) =>
      curveOf(`${table.name}, ${power} AP`, repeated(damageDistribution(table, power), rounds)),
    ),
  ]);
}
