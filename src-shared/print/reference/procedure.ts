import type { CombatRules, Fights } from '../../combat/mechanic';
import { type Table, mechanicOf } from '../../combat/mechanics';
import type { Passage } from '../../combat/views';
import { grouped } from '../../util/lists';
import { listedNames } from '../../util/words';
import { type Block, caption, entry, section, steps, together } from '../layout/blocks';
import { type Column, grid } from '../layout/grid';
import { SMALL } from '../layout/marks';
import { exampleBlock } from './example';

function passageBlock(passage: Passage): Block {
  switch (passage.kind) {
    case 'steps':
      return steps(passage.steps);
    case 'rule':
      return entry(passage.lead, passage.text);
    case 'example':
      return exampleBlock(`Example, on the ${passage.table} table`, passage.lines);
    case 'amounts': {
      const columns: Column[] = [
        { head: passage.heads[0], grows: true, size: SMALL },
        { head: passage.heads[1], align: 'right', face: 'bold' },
      ];
      return together([grid({ columns, rows: passage.rows, padding: 0.8 })]);
    }
  }
}

/** The attacker's table decides whether the defender strikes back, and the defender uses its own. */
function meleeRule(tables: readonly Table[]): Block[] {
  const settling = tables.filter((table) => mechanicOf(table).settlesBothSides);
  if (tables.length === 0) return [];
  const settled = 'One roll settles it for both sides: the defender does not strike back.';
  if (settling.length === tables.length) return [entry('Melee', settled)];
  const reply = `a defender with any Melee strikes back${tables.length > 1 ? ', on its own table' : ''}. Roll both ways before applying either result.`;
  const mixed = `If the attacker rolls on ${listedNames(settling, 'or')}, that one roll settles it for both sides. Otherwise ${reply} In its own roll, the defender counts as the attacker.`;
  return [entry('Striking back', settling.length > 0 ? mixed : `In melee, ${reply}`)];
}

/** One procedure for each way of rolling that is in use. Some unit fights its melee on each of `melee`. */
export function procedureSection(
  rules: CombatRules,
  tables: readonly Table[],
  melee: readonly Table[],
  fights: Fights,
): Block[] {
  const ways = grouped(tables, (table) =>
    JSON.stringify([table.mechanic, mechanicOf(table).rulebook.variant(table)]),
  );
  const blocks = [...ways.values()].flatMap((alike) => [
    ...(ways.size > 1 ? [caption([{ bold: `On ${listedNames(alike)}` }])] : []),
    ...mechanicOf(alike[0]).rulebook.procedure(alike, rules, fights).map(passageBlock),
  ]);
  return section('Combat', [...blocks, ...meleeRule(melee)]);
}
