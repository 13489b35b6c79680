import type { OneRollTable } from '../../rules/schema/oneRollTable';
import {
  type Member,
  type MemberChoice,
  type Party,
  magicLeft,
  partyHp,
  standingMembers,
} from '../../rules/schema/party';
import { sum } from '../../util/lists';
import type { PowerLine } from './breakdown';
import { type Contribution, type PartyAttack, contribute } from './contribution';
import { damageRow, tidied } from './damage';

export type { PartyAttack };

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
