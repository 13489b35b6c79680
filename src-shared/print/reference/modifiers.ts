import { describeChange } from '../../combat/pool';
import { FIGHT_CAST, type Cast } from '../../combat/procedure/words/cast';
import { conditionInWords } from '../../combat/procedure/words/conditions';
import { describeNeighbour } from '../../combat/procedure/words/terms';
import { statNamed } from '../../rules/formulas/inputs';
import { POOLS, type Condition, type Modifier, type PoolKind } from '../../rules/schema/modifier';
import { NEIGHBOUR_COUNTS } from '../../rules/schema/values';
import { groupedBy, nameIn } from '../../util/lists';
import { capitalised, counted, listed, present, sentences, signed } from '../../util/words';
import { section, smallPrint, together, type Block, type Content } from '../layout/blocks';
import { grid, type TableCell } from '../layout/grid';
import { SMALL } from '../layout/marks';
import { settingOf } from './fights';
import { neighboursKey } from './together';
import { ATTACK_WORDS, joinerOf, type Usage } from './usage';

const POOL_HEADS: Record<PoolKind, string> = {
  attack: 'Attack',
  defence: 'Defence',
  rally: 'Rally',
  fallOfShot: 'Fall of shot',
};

/** In a roll that a unit makes by itself, it has both roles. */
const ALONE: Cast = { subject: null, names: { attacker: 'the unit', defender: 'the unit' } };

function describeCondition(condition: Condition, pool: string, usage: Usage): string {
  const { ruleset } = usage;
  const { words } = usage.grid;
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
    case 'friendAdjacent': {
      const isShared = ruleset.movement.stack > 1 || joinerOf(usage);
      return `${who}${not}${isShared ? 'with or ' : ''}next to ${who ? 'its own' : 'a friendly'} ${nameIn(ruleset.traits, condition.trait)}`;
    }
    case 'moved':
      return who ? `enemy has ${not}moved` : `${condition.not ? 'without' : 'after'} moving`;
    case 'technology':
      return counts(`for each level of ${whose}lead`, 'with no lead in technology');
    case 'neighbours': {
      const one = describeNeighbour(condition.count, null, words[0]);
      if (!who) return `${condition.not ? 'with no' : 'for each'} ${one}`;
      const many = NEIGHBOUR_COUNTS[condition.count].toLowerCase().replace('square', words[0]);
      return condition.not ? `enemy has no ${many}` : `for each of the enemy’s ${many}`;
    }
    case 'formula': {
      const cast = pool === 'rally' || pool === 'fallOfShot' ? ALONE : FIGHT_CAST;
      return `if ${conditionInWords(condition.formula, settingOf(usage, cast), condition.not)}`;
    }
    case 'observed':
      return `${condition.not ? 'no' : 'a'} friend sees the ${words[0]}`;
    case 'rangedIn':
      return `the gun ${condition.not ? 'did not hit' : 'hit'} that ${words[0]} last turn`;
    case 'byHand':
      return condition.not ? 'unless the players waive it' : 'when the players agree';
  }
}

function rowOf(
  { label, pool, amount, times = 1, limit, when }: Modifier,
  usage: Usage,
): TableCell[] {
  // A formula goes last, so that any "or" in it is not read as covering the other conditions.
  const ordered = when.toSorted(
    (a, b) => Number(a.test === 'formula') - Number(b.test === 'formula'),
  );
  const conditions = ordered.map((condition) => describeCondition(condition, pool, usage));
  const isCounted = when.some(
    ({ test, not }) => !not && ['cover', 'technology', 'neighbours'].includes(test),
  );
  const most = limit ?? Infinity;
  const limits = present([
    limit !== null &&
      amount !== 0 &&
      most > Math.abs(amount) &&
      `up to ${signed(Math.sign(amount) * limit)}`,
    limit !== null && times !== 1 && isCounted && `multiplying at most ${counted(limit, 'time')}`,
  ]);
  const shown = describeChange({
    amount: Math.sign(amount) * Math.min(most, Math.abs(amount)),
    times: times === 1 ? undefined : times,
  });
  return [label, capitalised([...conditions, ...limits].join(', ')) || 'Always', [{ bold: shown }]];
}

export function modifiersSection(usage: Usage): Content {
  const { ruleset, modifiers } = usage;
  const place = ({ pool }: Modifier): number =>
    ['attack', 'defence', 'stats', 'rally', 'fallOfShot'].indexOf(
      POOLS.find((one) => one === pool) ?? 'stats',
    );
  const byValue = groupedBy(
    modifiers.toSorted((a, b) => place(a) - place(b)),
    ({ pool }) => {
      const kind = POOLS.find((one) => one === pool);
      return kind ? POOL_HEADS[kind] : (statNamed(ruleset, pool)?.name ?? pool);
    },
  );
  const grids = [...byValue].map(([head, own]): Block => (room) => {
    const columns = [
      { head, fixed: Math.min(room.type.tight ? 88 : 92, room.width * 0.37) },
      { head: 'When', size: SMALL, grows: true },
      { head: '', align: 'right' as const },
    ];
    return together(
      grid({ columns, rows: own.map((one) => rowOf(one, usage)) }),
      room.height / 3,
    )(room);
  });
  const isMoveTested = modifiers.some(({ when }) => when.some(({ test }) => test === 'moved'));
  const note = sentences(
    usage.inputs.some(
      ({ role, id }) =>
        role === 'defender' && (id === 'moved' || (id === 'attack' && isMoveTested)),
    ) && 'Only the unit that began the fight counts as having moved.',
    modifiers.some(({ times = 1 }) => times !== 1) &&
      'Make every addition first, then multiply. Keep any fraction until a step rounds it.',
    modifiers.some(({ when }) => when.some(({ test }) => test === 'formula')) &&
      'A condition reads each value before its modifiers.',
  );
  return section(
    'Modifiers',
    grids,
    note && smallPrint(note),
    grids.length > 0 && neighboursKey(usage),
  );
}
