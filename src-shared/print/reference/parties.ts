import { signed } from '../../combat/pool';
import type { Member, Party } from '../../rules/schema/party';
import { capitalised, counted, present } from '../../util/words';
import { type Block, together } from '../layout/blocks';
import { type TableCell, figures, grid } from '../layout/grid';
import { SMALL } from '../layout/marks';
import { memberRemarks, partyRemarks } from '../members';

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
