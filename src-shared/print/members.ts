import { signed } from '../combat/pool';
import {
  type Member,
  type Party,
  type Protection,
  hasAverageArmour,
  protectionOf,
} from '../rules/schema/party';
import { capitalised, present } from '../util/words';
import { type Block, caption, together } from './layout/blocks';
import { boxesCell } from './layout/boxes';
import { type TableCell, figures, grid } from './layout/grid';

const PROTECTED: Record<Protection, string> = {
  everyone: 'all are protected',
  heavyArmour: 'those in heavy armour are protected',
  nobody: '',
};

/** To follow the party's name: `: all are protected`, or nothing. */
export function partyRemarks(party: Party): string {
  const facts = present([
    PROTECTED[protectionOf(party)],
    hasAverageArmour(party) && 'attacked as an average party',
  ]);
  return facts.length > 0 ? `: ${facts.join('; ')}` : '';
}

export function memberRemarks(member: Member, byInitiative: boolean): string[] {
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
