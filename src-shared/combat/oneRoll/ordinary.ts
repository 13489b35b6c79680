import {
  type Distribution,
  certain,
  convolve,
  distributionFrom,
  distributionOf,
} from '../../dice/distribution';
import { type DiceExpression, parseExpression } from '../../dice/expression';
import type { OneRollTable } from '../../rules/schema/oneRollTable';
import type { Member } from '../../rules/schema/party';
import { memoize } from '../../util/memoize';
import { unwrap } from '../../util/result';
import { attacksOf } from './contribution';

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
export function ordinaryDistribution(attacks: readonly OrdinaryAttack[]): Distribution {
  return attacks.map(attackDistribution).reduce(convolve, certain(0));
}
