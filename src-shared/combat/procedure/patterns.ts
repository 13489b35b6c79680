import type { NamedDie, Stat } from '../../rules/schema/values';
import type { GroupsTable } from '../groups/table';
import type { LookupTable } from '../lookup/table';
import type { Procedure } from './schema';
import { cancelAndGroupSteps } from './usual';

/** A working procedure for an author to start from, with all that it needs. Its numbers suit a d6. */
export interface Pattern {
  title: string;
  summary: string;
  procedure: Omit<Procedure, 'notes'>;
  /** It has no numbers to suit a d6, so it rolls the ruleset's own die. */
  anyDie?: boolean;
  stats?: Stat[];
  dice?: NamedDie[];
  tables?: (LookupTable | GroupsTable)[];
}

type Row = [from: number | null, to: number | null, ...cells: string[]];

export function lookUp(id: string, name: string, columns: string[], rows: Row[]): LookupTable {
  return {
    ...{ id, name, mechanic: 'lookup', dice: '2d6', columns, legend: [], notes: '' },
    rows: rows.map(([from, to, ...cells]) => ({ from, to, cells })),
  };
}

const hitAndSave: Pattern = {
  title: 'Hit and save',
  summary: 'Roll a handful to hit. The target rolls to save each hit, and loses the rest.',
  stats: [
    { id: 'to-hit', name: 'To hit', default: 4, notes: 'The least face that hits.' },
    { id: 'save', name: 'Save', default: 4, notes: 'The least face that saves a hit.' },
  ],
  procedure: {
    id: 'volley',
    name: 'Volley',
    reply: 'simultaneous',
    steps: [
      { do: 'roll', name: 'shots', by: 'attacker', count: 'attacker.attack' },
      { do: 'count', name: 'hits', dice: 'shots', atLeast: 'attacker.toHit' },
      { do: 'roll', name: 'saves', by: 'defender', count: 'hits' },
      { do: 'count', name: 'saved', dice: 'saves', atLeast: 'defender.save' },
      { do: 'apply', effect: '1 SP', times: 'hits - saved' },
    ],
  },
};

const opposedRoll: Pattern = {
  title: 'Opposed roll',
  summary: 'Each side adds two dice to its value. The wider the margin, the worse for the loser.',
  procedure: {
    id: 'contest',
    name: 'Contest',
    reply: 'none',
    steps: [
      { do: 'roll', name: 'attack', by: 'attacker', count: 2 },
      { do: 'sum', name: 'thrust', dice: 'attack' },
      { do: 'roll', name: 'defence', by: 'defender', count: 2 },
      { do: 'sum', name: 'parry', dice: 'defence' },
      { do: 'let', name: 'margin', value: 'thrust + attacker.attack - parry - defender.defence' },
      { do: 'apply', effect: '1 SP', times: 'roundUp(margin / 3)' },
      { do: 'apply', effect: 'Retire', when: 'margin >= 5' },
      { do: 'apply', effect: '1 SP', to: 'attacker', when: 'margin < 0 and range <= 1' },
    ],
  },
};

const symbolDice: Pattern = {
  title: 'Symbol dice',
  summary:
    'Roll dice with pictures on them. Swords cause losses, and banners drive the target back.',
  dice: [
    {
      id: 'battle-die',
      name: 'Battle die',
      faces: ['Sword', 'Sword', 'Banner', 'Miss', 'Miss', 'Miss'],
      notes: '',
    },
  ],
  procedure: {
    id: 'clash',
    name: 'Clash',
    reply: 'after',
    steps: [
      {
        do: 'roll',
        name: 'blows',
        by: 'attacker',
        count: 'roundUp(attacker.attack / 2) - defender.cover',
        die: 'battle-die',
      },
      { do: 'count', name: 'swords', dice: 'blows', faces: ['Sword'] },
      { do: 'count', name: 'banners', dice: 'blows', faces: ['Banner'] },
      { do: 'apply', effect: '1 SP', times: 'swords' },
      { do: 'apply', effect: 'Retire', times: 'banners' },
    ],
  },
};

const oddsTable: Pattern = {
  title: 'Odds table',
  summary: 'The ratio of attack to defence picks a column, and two dice pick the row.',
  stats: [
    {
      id: 'column-shift',
      name: 'Column shift',
      default: 0,
      notes: 'Columns to the right, when it attacks on an odds table.',
    },
  ],
  tables: [
    lookUp(
      'combat-results',
      'Combat results',
      ['1:2', '1:1', '2:1', '3:1'],
      [
        [null, 4, 'Attacker: 2 SP', 'Attacker: 1 SP', 'No effect', 'Retire'],
        [5, 6, 'Attacker: 1 SP', 'No effect', '1 SP', '1 SP'],
        [7, 8, 'No effect', '1 SP', '1 SP', '1 SP + Retire'],
        [9, 10, 'Retire', '1 SP + Retire', '2 SP', '2 SP + Retire'],
        [11, null, '1 SP', '2 SP', '2 SP + Retreat', '3 SP + Retreat'],
      ],
    ),
  ],
  procedure: {
    id: 'attack-at-odds',
    name: 'Attack at odds',
    reply: 'none',
    steps: [
      {
        do: 'read',
        table: 'combat-results',
        ratio: ['attacker.attack', 'defender.defence'],
        columnShift: 'attacker.columnShift',
      },
    ],
  },
};

const cancelAndGroup: Pattern = {
  title: 'Cancel and group',
  summary:
    'Defence dice cancel equal attack dice. What is left is grouped to reach a table’s targets.',
  tables: [
    {
      id: 'onslaught-results',
      name: 'Onslaught results',
      mechanic: 'groups',
      cumulative: false,
      rows: [
        {
          target: 16,
          effects: [
            { kind: 'loss', sp: 2 },
            { kind: 'retire', squares: 1 },
          ],
        },
        { target: 10, effects: [{ kind: 'loss', sp: 1 }] },
      ],
      notes: '',
    },
  ],
  procedure: {
    id: 'onslaught',
    name: 'Onslaught',
    reply: 'simultaneous',
    steps: cancelAndGroupSteps('onslaught-results'),
  },
};

const mutualCancelling: Pattern = {
  title: 'Mutual cancelling',
  summary:
    'Both sides roll, and equal dice cancel. Each adds up the rest, and the higher reads a row up.',
  stats: [{ id: 'armour', name: 'Armour', default: 1, notes: 'Taken off the enemy’s total.' }],
  tables: [
    {
      ...lookUp(
        'struggle-results',
        'Struggle results',
        ['Result'],
        [
          [null, 7, 'No effect'],
          [8, 14, '1 SP'],
          [15, 21, 'Retire'],
          [22, 28, '1 SP'],
          [29, null, '1 SP + Retreat'],
        ],
      ),
      dice: '6d6',
      cumulative: true,
    },
  ],
  procedure: {
    id: 'struggle',
    name: 'Struggle',
    reply: 'none',
    steps: [
      { do: 'roll', name: 'attack', by: 'attacker', count: 'attacker.attack' },
      { do: 'roll', name: 'defence', by: 'defender', count: 'defender.attack' },
      { do: 'cancel', dice: 'attack', against: 'defence' },
      { do: 'sum', name: 'thrust', dice: 'attack' },
      { do: 'sum', name: 'riposte', dice: 'defence' },
      {
        do: 'read',
        table: 'struggle-results',
        row: 'thrust - defender.armour',
        rowShift: 'thrust > riposte',
      },
      {
        do: 'read',
        table: 'struggle-results',
        row: 'riposte - attacker.armour',
        rowShift: 'riposte > thrust',
        to: 'attacker',
      },
    ],
  },
};

export const PATTERNS: readonly Pattern[] = [
  hitAndSave,
  opposedRoll,
  symbolDice,
  oddsTable,
  cancelAndGroup,
  mutualCancelling,
];

/** For rules that are like no pattern. It brings no stat or table that would have to be cleared away. */
export const FROM_SCRATCH: Pattern = {
  title: 'From scratch',
  summary: 'One roll, and nothing else. Add your own steps after it.',
  anyDie: true,
  procedure: {
    id: 'new-procedure',
    name: 'New procedure',
    reply: 'none',
    steps: [{ do: 'roll', name: 'dice', by: 'attacker', count: 'attacker.attack' }],
  },
};
