import {
  type Distribution,
  certain,
  convolve,
  distributionFrom,
  distributionOf,
  repeated,
} from '../../dice/distribution';
import { type DiceExpression, expressionRange, parseExpression } from '../../dice/expression';
import type { Member } from '../../rules/schema/party';
import { sum } from '../../util/lists';
import { memoize } from '../../util/memoize';
import { type Result, assertDefined, fail, ok, unwrap } from '../../util/result';
import { type Curve, curveOf } from '../curves';
import { MOST_ROUNDS } from '../parties';
import { type PartyAttack, attacksOf, sumAttackPower } from './power';
import { type OneRollTable, damageDistribution, damageRow } from './table';

// Ordinary combat, with a roll to hit for each attack, which a one-roll table is compared with.

/** One roll to hit and, if it does, one roll for damage. */
export interface OrdinaryAttack {
  chance: number;
  damage: DiceExpression;
}

const spellOf = memoize<OneRollTable, DiceExpression>(({ ordinary }) =>
  unwrap(parseExpression(ordinary.spell)),
);

/** The die and the bonus must reach the armour class. With an edge, the better or worse of two. */
export function chanceToHit(
  { ordinary: { die, armourClass } }: OneRollTable,
  attacker: Member,
  target: Member,
  edge?: 'advantage' | 'disadvantage',
): number {
  const faces = die + 1 - (armourClass[target.armour] - attacker.attackBonus);
  const once = Math.max(0, Math.min(1, faces / die));
  if (!edge) return once;
  return edge === 'advantage' ? 1 - (1 - once) ** 2 : once ** 2;
}

/** A spell never misses, and rolls its damage once for each magic die. */
export function spellAttacks(table: OneRollTable, magicDice: number): OrdinaryAttack[] {
  return Array.from({ length: magicDice }, () => ({ chance: 1, damage: spellOf(table) }));
}

export function weaponAttacks(member: Member, chance: number): OrdinaryAttack[] {
  return attacksOf(member.damage).map((damage) => ({ chance, damage }));
}

function attackDistribution({ chance, damage }: OrdinaryAttack): Distribution {
  const hits = distributionOf(damage).map(({ value, probability }) => ({
    value: Math.max(0, value),
    probability: probability * chance,
  }));
  return distributionFrom([{ value: 0, probability: 1 - chance }, ...hits]);
}

/** The exact damage of some attacks, all added into one pile. */
function ordinaryDistribution(attacks: readonly OrdinaryAttack[]): Distribution {
  return attacks.map(attackDistribution).reduce(convolve, certain(0));
}

const MOST_DAMAGE = 10_000;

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
 * The exact damage that a party deals in ordinary combat, as the first table describes it, and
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
