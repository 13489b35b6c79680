import { expressionRange, parseExpression, type DiceExpression } from '../../dice/expression';
import {
  hasAverageArmour,
  hpLeft,
  magicLeft,
  partyHp,
  standingMembers,
  type Member,
  type MemberChoice,
  type Party,
  type Tactics,
} from '../../rules/schema/party';
import { sum } from '../../util/lists';
import { memoize } from '../../util/memoize';
import { unwrap } from '../../util/result';
import { counted, signed } from '../../util/words';
import { tidied } from '../curves';
import type { MemberPlan } from '../parties';
import type { Pool } from '../pool';
import { damageRow, type OneRollTable } from './table';
import { IS_DOWN, type PowerLine } from './working';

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

/** What one member does this round, and the AP that it adds. */
interface Contribution extends MemberPlan, PowerLine {
  /** It could strike a flyer. */
  reaches: boolean;
}

type Part = PowerLine['parts'][number];

export const attacksOf = memoize<Member['damage'], DiceExpression[]>((damage) =>
  damage.map((text) => unwrap(parseExpression(text))),
);

const weaponsOf = memoize<Member['damage'], Part[]>((damage) =>
  attacksOf(damage).map((dice, at) => ({
    label: damage[at] ?? '',
    power: expressionRange(dice).most,
  })),
);

function weaponParts(table: OneRollTable, { combatValue }: PartyAttack, member: Member): Part[] {
  if (combatValue) {
    const { label, base } = combatValue;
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
): Part[] {
  if (hasAverageArmour(enemy)) {
    return [{ label: 'average party', power: power.averageParty * attacks }];
  }
  return target ? [{ label: target.armour, power: power.armour[target.armour] }] : [];
}

function contribute(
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
  const adding = (parts: Part[]): Pick<PowerLine, 'parts' | 'power'> => {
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
  const attacks = Math.max(1, member.damage.length);
  const armour = armourPart(table, partyAttack.enemy, targets[0], attacks);
  const blow = adding([...weapons, ...armour]);
  return { ...idle, ...blow, does: 'attack', note: '', reaches: member.ranged };
}

export interface AttackPower {
  contributions: Contribution[];
  /** The members' lines, then the modifiers'. */
  lines: PowerLine[];
  power: number;
  /** The enemy's standing members, in the order in which damage finds them. */
  targets: Member[];
}

export function targetOrder(enemy: Party, declared: readonly string[] = []): Member[] {
  const rank = ({ id }: Member): number =>
    declared.includes(id) ? declared.indexOf(id) : declared.length;
  return standingMembers(enemy).sort((a, b) => rank(a) - rank(b));
}

function totalled(
  table: OneRollTable,
  { modifiers = [] }: PartyAttack,
  contributions: Contribution[],
): Pick<AttackPower, 'contributions' | 'lines' | 'power'> {
  const lines = contributions.map(({ label, parts, note, power }) => ({
    label,
    parts,
    note,
    power,
  }));
  // A charge or a hill is no help to a party in which nobody strikes.
  if (contributions.some(({ does }) => does === 'attack' || does === 'cast')) {
    for (const { label, amount } of modifiers) {
      lines.push({ label, parts: [], note: '', power: tidied(amount * table.power.modifier) });
    }
  }
  const power = Math.max(0, Math.floor(tidied(sum(lines.map((line) => line.power)))));
  return { contributions, lines, power };
}

/**
 * The AP sum. A caster with no orders casts if that adds AP, unless the party would finish the
 * enemy with an average roll anyway.
 */
export function sumAttackPower(table: OneRollTable, partyAttack: PartyAttack): AttackPower {
  const { party, enemy, tactics } = partyAttack;
  const targets = targetOrder(enemy, tactics?.targets);
  const choiceOf = ({ id }: Member): MemberChoice => tactics?.members?.[id] ?? {};
  const told = party.members.map((one) =>
    contribute(table, partyAttack, targets, one, choiceOf(one)),
  );
  let muster = totalled(table, partyAttack, told);
  for (const [at, member] of party.members.entries()) {
    const choice = choiceOf(member);
    if (choice.does || member.castsWith === 0 || magicLeft(member) === 0) continue;
    const row = damageRow(table, muster.power);
    if (sum(row) >= partyHp(enemy) * row.length) break;
    const spell = contribute(table, partyAttack, targets, member, { ...choice, does: 'cast' });
    const casting = totalled(table, partyAttack, muster.contributions.with(at, spell));
    if (casting.power > muster.power) muster = casting;
  }
  return { ...muster, targets };
}
