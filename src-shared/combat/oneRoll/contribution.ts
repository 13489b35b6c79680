import { type DiceExpression, expressionRange, parseExpression } from '../../dice/expression';
import type { OneRollTable } from '../../rules/schema/oneRollTable';
import {
  type Member,
  type MemberChoice,
  type Party,
  type Tactics,
  hasAverageArmour,
  hpLeft,
  magicLeft,
} from '../../rules/schema/party';
import { sum } from '../../util/lists';
import { memoize } from '../../util/memoize';
import { unwrap } from '../../util/result';
import { counted } from '../../util/words';
import { type Pool, signed } from '../pool';
import type { PowerLine } from './breakdown';
import { tidied } from './damage';

export const IS_DOWN = 'is down';

/** One party's half of a round. */
export interface PartyAttack {
  party: Party;
  enemy: Party;
  tactics?: Tactics | undefined;
  /** Only ranged attacks and spells reach. */
  atRange?: boolean | undefined;
  /** In dice, with the enemy's already turned against it. */
  modifiers?: Pool['modifiers'] | undefined;
  /** Stands in for the attack bonus and damage of a unit that has no members. */
  combatValue?: Pick<Pool, 'label' | 'base'> | undefined;
}

/** What one member does and adds this round, whether it was told to or not. */
export interface Contribution extends PowerLine {
  member: string;
  does: 'attack' | 'cast' | 'other' | 'nothing';
  magicDice: number;
  /** It could strike a flyer. */
  reaches: boolean;
}

export const attacksOf = memoize<Member['damage'], DiceExpression[]>((damage) =>
  damage.map((text) => unwrap(parseExpression(text))),
);

const weaponsOf = memoize<Member['damage'], PowerLine['parts']>((damage) =>
  attacksOf(damage).map((dice, at) => ({
    label: damage[at] ?? '',
    power: expressionRange(dice).most,
  })),
);

function weaponParts(
  table: OneRollTable,
  partyAttack: PartyAttack,
  member: Member,
): PowerLine['parts'] {
  if (partyAttack.combatValue) {
    const { label, base } = partyAttack.combatValue;
    return [{ label: `${label} ${base}`, power: base * table.power.combatValue }];
  }
  const weapons = weaponsOf(member.damage);
  const bonus = { label: `attack ${signed(member.attackBonus)}`, power: member.attackBonus };
  return weapons.length === 0 ? [] : [...weapons, bonus];
}

function armourPart(
  { power }: OneRollTable,
  enemy: Party,
  target: Member | undefined,
  attacks: number,
): PowerLine['parts'] {
  if (hasAverageArmour(enemy)) {
    return [{ label: 'average party', power: power.averageParty * attacks }];
  }
  return target ? [{ label: target.armour, power: power.armour[target.armour] }] : [];
}

export function contribute(
  table: OneRollTable,
  partyAttack: PartyAttack,
  targets: Member[],
  member: Member,
  choice: MemberChoice,
): Contribution {
  const idle = { member: member.id, label: member.name, magicDice: 0, parts: [], power: 0 };
  const nothing = (note: string, does: Contribution['does'] = 'nothing'): Contribution => ({
    ...idle,
    does,
    note,
    reaches: false,
  });
  const adding = (parts: PowerLine['parts']): Pick<PowerLine, 'parts' | 'power'> => {
    const edge = choice.edge ? [{ label: choice.edge, power: table.power[choice.edge] }] : [];
    const all = [...parts, ...edge].filter(({ power }) => power !== 0);
    return { parts: all, power: Math.max(0, tidied(sum(all.map(({ power }) => power)))) };
  };

  if (hpLeft(member) === 0) return nothing(IS_DOWN);
  if (choice.does === 'other') return nothing('does something else', 'other');
  const wanted = choice.magicDice ?? Math.max(1, member.castsWith);
  const magicDice = choice.does === 'cast' ? Math.min(wanted, magicLeft(member)) : 0;
  if (magicDice > 0) {
    const label = counted(magicDice, 'magic die', 'magic dice');
    const spell = adding([{ label, power: magicDice * table.power.magicDie }]);
    return { ...idle, ...spell, does: 'cast', note: 'casts', magicDice, reaches: true };
  }
  const weapons = weaponParts(table, partyAttack, member);
  if (weapons.length === 0) return nothing('has no attack');
  if (!member.ranged && partyAttack.atRange) return nothing('has no ranged attack');
  if (!member.ranged && targets.every(({ flying }) => flying)) return nothing('cannot reach');
  const armour = armourPart(
    table,
    partyAttack.enemy,
    targets[0],
    Math.max(1, member.damage.length),
  );
  const blow = adding([...weapons, ...armour]);
  return { ...idle, ...blow, does: 'attack', note: '', reaches: member.ranged };
}
