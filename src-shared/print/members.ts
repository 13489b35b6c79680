import {
  hasAverageArmour,
  protectionOf,
  type Member,
  type Party,
  type Protection,
} from '../rules/schema/party';
import { inRuns } from '../util/lists';
import { capitalised, counted, present, signed } from '../util/words';
import { caption, together, type Block, type Content } from './layout/blocks';
import { boxesCell } from './layout/boxes';
import { figures, grid, type TableCell } from './layout/grid';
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

/** Attack, damage and armour. */
function figuresOf({ attackBonus, damage, armour }: Member): string[] {
  return [signed(attackBonus), damage.join(', ') || '–', capitalised(armour)];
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
    const remarks = memberRemarks(member, byInitiative).join(', ');
    return [
      [{ bold: member.name }, remarks && `, ${remarks}`],
      ...figuresOf(member),
      boxesCell(member.magicDice, member.spent),
      boxesCell(member.hp, member.wounds),
    ];
  });
  const heading = caption([{ bold: title }, partyRemarks(party)]);
  return together([heading, grid({ columns, rows, padding: 2 })], 600);
}

/** Neighbours on the roster who differ only in a number, such as Goblin 1 and Goblin 2, share a row. */
function memberRows({ members }: Party, byInitiative: boolean): TableCell[][] {
  const lineOf = (name: string, member: Member): string[] => {
    const magic = member.magicDice > 0 && counted(member.magicDice, 'magic die', 'magic dice');
    const who = present([name, ...memberRemarks(member, byInitiative), magic]).join(', ');
    return [who, `${member.hp}`, ...figuresOf(member)];
  };
  const kindOf = ({ name }: Member): string => name.replace(/ \d+$/, '');
  const likeness = (member: Member): string => [kindOf(member), ...lineOf('', member)].join('\n');
  const runs = inRuns(members, (member, before) => likeness(member) === likeness(before));
  return runs.map(([first, ...alike]) =>
    lineOf(alike.length > 0 ? `${kindOf(first)} ×\u00a0${alike.length + 1}` : first.name, first),
  );
}

/** The figures of every member, which an attacker needs as much as their own side does. */
export function partiesGrid(
  parties: readonly { name: string; party: Party }[],
  byInitiative: boolean,
): Content {
  const columns = [
    { head: 'Party and members', grows: true },
    ...['HP', 'Att', 'Damage', 'Armour'].map(figures),
  ].map((column) => ({ ...column, size: SMALL }));
  const rows = parties.flatMap(({ name, party }): TableCell[][] => [
    [[{ bold: name }, partyRemarks(party)]],
    ...memberRows(party, byInitiative),
  ]);
  return rows.length > 0 && together(grid({ columns, rows, padding: 0.8 }));
}
