import {
  POOLS,
  type Attack,
  type Condition,
  type Modifier,
  type PoolKind,
} from '../../rules/schema/modifier';
import { nameIn } from '../../util/lists';
import { capitalised, listed, signed } from '../../util/words';
import { section, together, type Content } from '../layout/blocks';
import { grid, type TableCell } from '../layout/grid';
import { SMALL } from '../layout/marks';
import type { Usage } from './usage';

const ATTACK_WORDS: Record<Attack, string> = {
  melee: 'melee',
  shooting: 'shooting',
  bombardment: 'bombardment',
  plannedFire: 'planned fire',
};

const POOL_HEADS: Record<PoolKind, string> = {
  attack: 'Attack',
  defence: 'Defence',
  rally: 'Rally',
  fallOfShot: 'Fall of shot',
};

function describeCondition(condition: Condition, { ruleset }: Usage): string {
  const not = condition.not ? 'not ' : '';
  const who = 'who' in condition && condition.who === 'enemy' ? 'enemy ' : '';
  const counts = (each: string, none: string): string => (condition.not ? who + none : each);
  const whose = who ? 'the enemy’s ' : '';
  switch (condition.test) {
    case 'attack': {
      const kinds = condition.kinds.map((kind) => ATTACK_WORDS[kind]);
      return not + listed(kinds, 'or');
    }
    case 'aspect':
      return `${who}${not}attacked in the ${listed(condition.arcs, 'or')}`;
    case 'terrain':
      return `${who}${not}in ${nameIn(ruleset.terrain, condition.terrain)}`;
    case 'cover':
      return counts(`for each level of ${whose}cover`, 'without cover');
    case 'higherGround':
      return `${who}${not}on higher ground than ${who ? 'the unit' : 'the enemy'}`;
    case 'marker':
      return `${who || 'while '}${not}${nameIn(ruleset.markers, condition.marker)}`;
    case 'trait':
      return `${who || 'unit '}is ${not}${nameIn(ruleset.traits, condition.trait)}`;
    case 'friendAdjacent':
      return `${who}${not}next to ${who ? 'its own' : 'a friendly'} ${nameIn(ruleset.traits, condition.trait)}`;
    case 'moved':
      return who ? `enemy has ${not}moved` : `${condition.not ? 'without' : 'after'} moving`;
    case 'technology':
      return counts(`for each level of ${whose}lead`, 'with no lead in technology');
    case 'formula':
      return `${condition.not ? 'unless' : 'if'} ${condition.formula}`;
    case 'observed':
      return `${condition.not ? 'no' : 'a'} friend sees the square`;
    case 'rangedIn':
      return `the gun ${condition.not ? 'did not hit' : 'hit'} that square last turn`;
    case 'byHand':
      return condition.not ? 'unless the players waive it' : 'when the players agree';
  }
}

function rowOf({ label, amount, limit, when }: Modifier, usage: Usage): TableCell[] {
  const conditions = when.map((condition) => describeCondition(condition, usage));
  const most = limit ?? Infinity;
  if (most > Math.abs(amount) && limit !== null)
    conditions.push(`up to ${signed(Math.sign(amount) * limit)}`);
  const shown = signed(Math.sign(amount) * Math.min(most, Math.abs(amount)));
  return [label, capitalised(conditions.join(', ')) || 'Always', [{ bold: shown }]];
}

export function modifiersSection(usage: Usage): Content {
  const grids = POOLS.map((pool) => {
    const rows = usage.modifiers.filter((one) => one.pool === pool).map((one) => rowOf(one, usage));
    const columns = [
      { head: POOL_HEADS[pool], fixed: 92 },
      { head: 'When', size: SMALL, grows: true },
      { head: '', align: 'right' as const },
    ];
    return rows.length > 0 && together(grid({ columns, rows }));
  });
  return section('Modifiers', grids);
}
