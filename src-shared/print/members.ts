import { signed } from '../combat/pool';
import {
  type Member,
  type Party,
  type Protection,
  hasAverageArmour,
  protectionOf,
} from '../rules/schema/party';
import { capitalised, counted, present } from '../util/words';
import { type Block, caption, together } from './layout/blocks';
import { boxesCell } from './layout/boxes';
import { type TableCell, figures, grid } from './layout/grid';
import { SMALL } from './layout/marks';

const PROTECTED: Record<Protection, string> = {
  everyone: 'all are protected',
  heavyArmour: 'those in heavy armour are protected',
  nobody: '',
};

/** To follow the party's name: `: all are protected`, or nothing. */
function partyRemarks(party: Party): string {
  const facts = present([
    PROTECTED[protectionOf(party)],
    hasAverageArmour(party) && 'attacked as an average party',
  ]);
  return facts.length > 0 ? `: ${facts.join('; ')}` : '';
}

function memberRemarks(member: Member, byInitiative: boolean): string[] {
  const { ranged, flying, initiative } = member;
  return present([
    ranged && 'ranged',
    flying && 'flying',
    byInitiative && initiative !== null && `Initiative\u00a0${initiative}`,
  ]);
}

/** A party's members, with boxes for their wounds and their magic dice. */
export function membersBlock(title: string, party: Party, byInitiative: boolean): Block {
  const casts = party.members.some(({ magicDice }) => magicDice > 0);
  const columns = [
    { head: 'Member', grows: true },
    { ...figures('Attack'), fixed: 40 },
    { ...figures('Damage'), fixed: 72 },
    { ...figures('Armour'), fixed: 62 },
    { head: casts ? 'Magic dice' : '', fixed: 68 },
    { head: 'Hit points', fixed: 195 },
  ];
  const rows = party.members.map((member): TableCell[] => {
    const marks = memberRemarks(member, byInitiative);
    return [
      [{ bold: member.name }, marks.length > 0 ? `, ${marks.join(', ')}` : ''],
      signed(member.attackBonus),
      member.damage.join(', ') || '–',
      capitalised(member.armour),
      boxesCell(member.magicDice, member.spent),
      boxesCell(member.hp, member.wounds),
    ];
  });
  const heading = caption([{ bold: title }, partyRemarks(party)]);
  return together([heading, grid({ columns, rows, padding: 2 })], 600);
}

/** Neighbours on the roster who differ only in a number, such as Goblin 1 and Goblin 2, share a row. */
function memberRows({ members }: Party, byInitiative: boolean): TableCell[][] {
  const lineOf = (member: Member): string[] => [
    present([
      ...memberRemarks(member, byInitiative),
      member.magicDice > 0 && counted(member.magicDice, 'magic die', 'magic dice'),
    ]).join(', '),
    `${member.hp}`,
    signed(member.attackBonus),
    member.damage.join(', ') || '–',
    capitalised(member.armour),
  ];
  const kindOf = ({ name }: Member): string => name.replace(/ \d+$/, '');
  const likeness = (member: Member): string => [kindOf(member), ...lineOf(member)].join('\n');
  const runs: { first: Member; count: number }[] = [];
  for (const member of members) {
    const last = runs.at(-1);
    if (last && likeness(last.first) === likeness(member)) last.count++;
    else runs.push({ first: member, count: 1 });
  }
  return runs.map(({ first, count }) => {
    const [remarks, ...values] = lineOf(first);
    const name = count > 1 ? `${kindOf(first)} ×\u00a0${count}` : first.name;
    return [present([name, remarks]).join(', '), ...values];
  });
}

/** The figures of every member, which an attacker needs as much as their own side does. */
export function partiesGrid(
  parties: readonly { name: string; party: Party }[],
  byInitiative: boolean,
): Block[] {
  const columns = [
    { head: 'Party and members', grows: true },
    ...['HP', 'Att', 'Damage', 'Armour'].map(figures),
  ].map((column) => ({ ...column, size: SMALL }));
  const rows = parties.flatMap(({ name, party }): TableCell[][] => [
    [[{ bold: name }, partyRemarks(party)]],
    ...memberRows(party, byInitiative),
  ]);
  return rows.length > 0 ? [together([grid({ columns, rows, padding: 0.8 })])] : [];
}
