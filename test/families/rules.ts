import { apply, rolling } from '../command/game';

// A small ruleset for each of eight families of wargame. Each holds all of its family's rules at once.

const idOf = (name: string) => name.toLowerCase().replaceAll(' ', '-');
const named = (name: string, more: object = {}) => ({ id: idOf(name), name, ...more });
const stat = (name: string, usual: number) => named(name, { default: usual });
const marker = (name: string, more: object = {}) =>
  named(name, { symbol: name[0], clears: 'never', ...more });
const procedure = (name: string, steps: object[], reply = 'none') => named(name, { steps, reply });
const modifier = (label: string, pool: string, change: object, ...when: object[]) => ({
  id: idOf(label),
  label,
  pool,
  ...change,
  when,
});
const moment = (at: string, subject: string, name: string, more = {}) => ({
  at,
  for: subject,
  procedure: idOf(name),
  ...more,
});
const type = (name: string, more: object = {}) =>
  named(name, {
    figure: 'lineInfantry',
    level: 1,
    sp: 3,
    move: 1,
    melee: 1,
    morale: 1,
    initiative: 1,
    ...more,
  });

/** Each row is its highest total, and then its cells. */
function table(
  name: string,
  dice: string,
  columns: string[],
  rows: [number | null, ...string[]][],
  more = {},
) {
  const spans = rows.map(([to, ...cells], at) => ({
    from: at === 0 ? null : rows[at - 1][0] + 1,
    to,
    cells,
  }));
  return named(name, { mechanic: 'lookup', dice, columns, rows: spans, ...more });
}

function family(name: string, [melee, shooting = melee]: string[], more: object) {
  return {
    ...named(name),
    ...{ die: 6, sequence: { kind: 'side' }, combat: { melee, shooting, artillery: shooting } },
    ...{
      tables: [],
      modifiers: [],
      traits: [],
      markers: [],
      technology: ['Any'],
      rally: { needs: 6 },
      plannedFire: null,
    },
    terrain: [named('Open', { look: 'open' }), named('Town', { look: 'village', cover: 1 })],
    switches: { blocked: { penalty: 'loss' }, stuckIn: false, advance: false },
    victory: { breakPercent: 100 },
    ...more,
  };
}

const COMMANDER = named('Commander');
const GENERAL = type('General', { traits: ['commander'], move: 2 });

const hitAndQuality = (by: string, test: object) => [
  { do: 'roll', name: 'shot', by },
  { do: 'count', name: 'hit', dice: 'shot', ...test },
  { do: 'roll', name: 'nerve', by: 'defender', count: 'hit' },
  { do: 'count', name: 'steady', dice: 'nerve', atLeast: 'defender.quality' },
  apply('1 SP', 'hit and not steady'),
  apply('1 SP or Retire', 'steady'),
];

export const QUICK = family('Quick', ['clash', 'fire'], {
  sequence: {
    kind: 'stages',
    rollEveryTurn: true,
    stages: [
      { name: 'Guns', who: 'both', allows: ['bombard'], atOnce: true },
      { name: 'Act', who: 'both', allows: ['move', 'melee', 'shoot'] },
    ],
  },
  stats: [stat('Quality', 4)],
  traits: [COMMANDER],
  markers: [marker('Exhausted', { forbids: ['melee'] })],
  movement: { joins: 'commander', advanceByChoice: true },
  procedures: [
    procedure('Fire', hitAndQuality('attacker', { atLeast: 5 })),
    procedure(
      'Clash',
      [...hitAndQuality('defender', { atMost: 2 }), { ...apply('Pursue'), to: 'attacker' }],
      'simultaneous',
    ),
    procedure('Exhaustion', [apply('Exhausted', 'side.lostSp >= side.startSp / 3')]),
  ],
  moments: [moment('turnEnd', 'side', 'Exhaustion')],
  unitTypes: [
    type('Foot', { shooting: 1, shootingRange: 2 }),
    type('Gun', { sp: 1, bombard: 1, bombardRange: 4 }),
    GENERAL,
  ],
});

/** One side reads its total, in the winner's column or the loser's, against the other. */
const ladder = (own: string, other: string, by: string, to: string) =>
  Object.entries({ Winner: `${own} >= ${other}`, Loser: `${own} < ${other}` }).map(
    ([heading, when]) => ({
      ...{ do: 'read', table: 'ladder', row: `${own} - ${to}.grit`, rowShift: `${by}.shift` },
      ...{ heading, when, to },
    }),
  );

export const CANCELLING = family('Cancelling', ['struggle'], {
  sequence: { kind: 'stages', stages: [{ name: 'Formations', who: 'card', deck: 'cup' }] },
  decks: [named('Cup', { commands: 1 })],
  stats: [stat('Grit', 0), stat('Shift', 0)],
  markers: [marker('Disordered', { clears: 'rally' })],
  modifiers: [
    modifier('Disorder', 'melee', { amount: -1 }, { test: 'marker', marker: 'disordered' }),
    modifier('Walls', 'shift', { amount: -1 }, { test: 'cover', who: 'enemy' }),
  ],
  tables: [
    table(
      'Ladder',
      '3d6',
      ['Winner', 'Loser'],
      [
        [4, '-', '-'],
        [9, 'Disordered', '-'],
        [14, '1 SP', 'Disordered'],
        [null, 'Surrenders', '1 SP'],
      ],
      {
        cumulative: true,
        legend: [{ code: 'Surrenders', defender: [{ kind: 'eliminate' }] }],
      },
    ),
  ],
  procedures: [
    procedure('Struggle', [
      { do: 'roll', name: 'ours', count: 'attacker.attack' },
      { do: 'roll', name: 'theirs', by: 'defender', count: 'defender.attack' },
      { do: 'cancel', dice: 'ours', against: 'theirs' },
      { do: 'sum', name: 'push', dice: 'ours' },
      { do: 'sum', name: 'shove', dice: 'theirs' },
      ...ladder('push', 'shove', 'attacker', 'defender'),
      ...ladder('shove', 'push', 'defender', 'attacker'),
    ]),
  ],
  unitTypes: [type('Foot', { melee: 3 }), type('Guard', { melee: 3, stats: { grit: 3 } })],
});

const hitsOn = (role: string, other: string, name: string) => [
  { do: 'roll', name: `${name} dice`, by: role, count: `${role}.attack` },
  { do: 'count', name: `${name} hits`, dice: `${name} dice`, atLeast: `${role}.toHit` },
  { do: 'roll', name: `${name} saves`, by: other, count: `${name}Hits` },
  { do: 'count', name, dice: `${name} saves`, atMost: `${other}.save - 1` },
  { ...apply('1 SP', undefined, name), to: other },
];
const supportOf = (role: string) => `${role}.friendsBeside + ${role}.friendsBehind`;

export const MUSKET = family('Musket', ['bayonets', 'volley'], {
  stats: [stat('To hit', 4), stat('Save', 4), stat('Stamina', 2), stat('Rating', 0)],
  traits: [COMMANDER],
  markers: [
    marker('Disordered', { moveLimit: 0, clears: 'activation' }),
    marker('Shaken', { forbids: ['melee'] }),
    marker('Broken', { forbids: ['melee', 'shoot'] }),
  ],
  tables: [
    table(
      'Blunder',
      '1d6',
      ['Result'],
      [
        [3, 'Retire'],
        [null, '"Dithers"'],
      ],
    ),
    table(
      'Break test',
      '2d6',
      ['Result'],
      [
        [4, 'Eliminated'],
        [6, 'Retire'],
        [null, '-'],
      ],
    ),
  ],
  procedures: [
    procedure('Volley', [
      ...hitsOn('attacker', 'defender', 'fire'),
      { do: 'count', name: 'sixes', dice: 'fire dice', atLeast: 6 },
      apply('Disordered', 'sixes > 0'),
    ]),
    procedure('Bayonets', [
      ...hitsOn('attacker', 'defender', 'ours'),
      ...hitsOn('defender', 'attacker', 'theirs'),
      {
        do: 'let',
        name: 'lead',
        value: `ours + ${supportOf('attacker')} - theirs - (${supportOf('defender')})`,
      },
      apply('Roll on Break test', 'lead > 0'),
      { ...apply('Roll on Break test', 'lead < 0'), to: 'attacker' },
    ]),
    procedure('Command roll', [
      ...rolling(2),
      apply('Hold + End command’s go', 'score > command.rating'),
      apply('Extra move', undefined, 'min(2, command.rating - score - 1)'),
      apply('Roll on Blunder', 'score = 12'),
    ]),
    procedure('Stamina', [
      apply('Shaken', 'unit.startSp - unit.sp >= unit.stamina'),
      apply('Roll on Break test', 'unit.startSp - unit.sp > unit.stamina'),
    ]),
    procedure('Closing fire', [
      apply('Shoot', 'unit.shooting > 0 and not unit.flank and not unit.rear'),
    ]),
    procedure('Rally', [
      ...rolling(2),
      apply('Regain 1 SP + Remove Shaken', 'score <= command.rating'),
    ]),
    procedure('Brigade morale', [apply('Broken', 'command.lostUnits >= command.startUnits / 2')]),
  ],
  moments: [
    moment('beforeAction', 'unit', 'Command roll', { actions: ['move'] }),
    moment('afterLoss', 'unit', 'Stamina'),
    moment('charged', 'unit', 'Closing fire'),
    moment('rally', 'unit', 'Rally'),
    moment('turnEnd', 'command', 'Brigade morale'),
  ],
  unitTypes: [
    type('Foot', { sp: 6, melee: 2, shooting: 3, shootingRange: 2 }),
    { ...GENERAL, stats: { rating: 8 } },
  ],
});

export const ATTRITION = family('Attrition', ['strike'], {
  stats: [stat('Edge', 0)],
  traits: [named('Mounted')],
  terrain: [
    named('Open', { look: 'open' }),
    named('Town', { look: 'village', cover: 1, closedTo: ['mounted'] }),
  ],
  movement: { zoneEffect: 'locks', attackLimits: { shoot: 0 } },
  procedures: [
    procedure('Strike', [
      ...rolling(),
      { do: 'let', name: 'hits', value: 'score + attacker.edge' },
      { do: 'let', name: 'dealt', value: 'if(defender.flank or defender.rear, 2 * hits, hits)' },
      apply('1 SP', undefined, 'if(defender.cover, roundUp(dealt / 2), dealt)'),
    ]),
  ],
  unitTypes: [
    type('Foot', { sp: 15, shooting: 1, shootingRange: 3, stats: { edge: -2 } }),
    type('Horse', { sp: 15, move: 2, traits: ['mounted'], stats: { edge: 2 } }),
  ],
});

export const ARMY_LIST = table(
  'Army',
  '1d6',
  ['Raised'],
  [
    [3, '2 Foot arrive'],
    [null, '1 Foot arrives + 1 Horse arrives'],
  ],
);

export const SECTIONS = family('Sections', ['battle'], {
  sequence: {
    kind: 'stages',
    stages: ['first', 'second'].flatMap((who) => [
      { name: 'Move', who, allows: ['move'], deck: 'orders' },
      { name: 'Battle', who, allows: ['melee', 'shoot'] },
    ]),
  },
  decks: [
    named('Orders', {
      hand: 2,
      cards: [named('Centre', { sections: ['centre'], units: 2, copies: 8 })],
    }),
  ],
  dice: [named('Battle die', { faces: ['foot', 'foot', 'armour', 'burst', 'flag', 'blank'] })],
  traits: [named('Dug in')],
  modifiers: [modifier('Cover', 'attack', { amount: -1 }, { test: 'cover', who: 'enemy' })],
  movement: {
    facing: false,
    zone: 'none',
    fallBack: 'home',
    advanceByChoice: true,
    attackLimits: { melee: 1, shoot: 1 },
  },
  switches: {
    blocked: { penalty: 'effect', effect: '1 SP', each: true },
    stuckIn: false,
    advance: true,
  },
  procedures: [
    procedure('Battle', [
      { do: 'roll', name: 'dice', count: 'attacker.attack + 1 - range', die: 'battle-die' },
      { do: 'count', name: 'hits', dice: 'dice', faces: ['foot', 'burst'] },
      { do: 'count', name: 'flags', dice: 'dice', faces: ['flag'] },
      apply('1 SP', undefined, 'hits'),
      apply('Retire', undefined, 'flags - defender.dugIn'),
    ]),
    procedure('Two units destroyed', [apply('Lose', 'side.lostUnits >= 2')]),
  ],
  moments: [moment('afterLoss', 'side', 'Two units destroyed')],
  unitTypes: [
    type('Foot', { sp: 4, move: 2, melee: 3, shooting: 3, shootingRange: 3 }),
    type('Garrison', { sp: 4, melee: 3, traits: ['dug-in'] }),
  ],
});

/** What befalls a unit that is beaten or doubled depends on what it is, and on what beat it. */
const outcomeFor = (to: string, foe: string, own: string, other: string) =>
  [
    apply('Retire', `${own} < ${other} and not ${to}.light`),
    apply('Retreat 2', `${own} < ${other} and ${to}.light`),
    apply('Eliminated', `${own} < ${other} and ${to}.light and ${foe}.mounted`),
    apply('Eliminated', `2 * ${own} <= ${other}`),
  ].map((step) => ({ ...step, to }));

export const ELEMENTS = family('Elements', ['opposed'], {
  sequence: {
    kind: 'stages',
    stages: ['first', 'second'].flatMap((who) => [
      { name: 'Move', who, allows: ['move'] },
      { name: 'Combat', who, allows: ['melee'], compulsory: ['melee'] },
    ]),
  },
  counters: [named('Moves', { of: 'side', resets: true })],
  orders: { counter: 'moves', actions: ['move'], groups: true },
  traits: [COMMANDER, named('Mounted'), named('Light')],
  modifiers: [
    modifier(
      'Against horse',
      'melee',
      { amount: 1 },
      { test: 'trait', trait: 'mounted', who: 'enemy' },
      { test: 'trait', trait: 'light', not: true },
    ),
    modifier(
      'Overlapped',
      'melee',
      { amount: -1 },
      { test: 'neighbours', count: 'friendsBeside', who: 'enemy' },
    ),
    modifier(
      'Rear support',
      'melee',
      { amount: 1 },
      { test: 'neighbours', count: 'friendsBehind' },
    ),
  ],
  procedures: [
    procedure('Opposed', [
      { do: 'roll', name: 'our die' },
      { do: 'roll', name: 'their die', by: 'defender' },
      { do: 'sum', name: 'our roll', dice: 'our die' },
      { do: 'sum', name: 'their roll', dice: 'their die' },
      { do: 'let', name: 'ours', value: 'ourRoll + attacker.melee' },
      { do: 'let', name: 'theirs', value: 'theirRoll + defender.melee' },
      ...outcomeFor('defender', 'attacker', 'theirs', 'ours'),
      ...outcomeFor('attacker', 'defender', 'ours', 'theirs'),
    ]),
    procedure('Moves', [apply('Moves = d6')]),
    procedure('Army beaten', [apply('Lose', 'side.lostUnits >= 4 or side.lostCommanders > 0')]),
  ],
  moments: [moment('goStart', 'side', 'Moves'), moment('afterLoss', 'side', 'Army beaten')],
  unitTypes: [
    type('Foot', { sp: 1, melee: 3 }),
    type('Slingers', { sp: 1, melee: 3, traits: ['light'] }),
    type('Horse', { sp: 1, melee: 3, traits: ['mounted'] }),
    { ...GENERAL, sp: 1 },
  ],
});

const hitThenSave = [
  { do: 'draw', name: 'hit', deck: 'pack' },
  { do: 'draw', name: 'saving', deck: 'pack', by: 'defender', when: 'hit >= attacker.toHit' },
  apply('1 SP + Disordered', 'hit >= attacker.toHit and saving < defender.save'),
];

export const CHAINS = family('Chains', ['blow', 'missiles'], {
  decks: [
    named('Pack', {
      of: 'side',
      reshuffle: 'turn',
      cards: [1, 2, 3, 4, 5, 6, 7, 8].map((value) => named(`N${value}`, { value, copies: 4 })),
    }),
  ],
  stats: [stat('To hit', 5), stat('Save', 5)],
  counters: [
    named('Last card', { start: 1, resets: true }),
    named('Redraws', { of: 'command', start: 1, resets: true }),
    named('Ammunition', { start: 1 }),
    named('Medals', { of: 'side', start: 3 }),
  ],
  traits: [COMMANDER],
  markers: [marker('Disordered', { clears: 'rally' })],
  modifiers: [
    modifier('Disorder', 'to-hit', { amount: 2 }, { test: 'marker', marker: 'disordered' }),
  ],
  movement: { stack: 2, joins: 'commander' },
  procedures: [
    procedure('Blow', hitThenSave, 'after'),
    procedure('Missiles', [
      { ...hitThenSave[0], when: 'attacker.ammunition > 0' },
      ...hitThenSave.slice(1),
      { ...apply('Ammunition -1'), to: 'attacker' },
    ]),
    procedure('Activation', [
      { do: 'draw', name: 'first', deck: 'pack' },
      {
        do: 'draw',
        name: 'second',
        deck: 'pack',
        when: 'first <= unit.lastCard and unit.commanderDistance = 0 and command.redraws > 0',
      },
      apply('Redraws -1', 'second > 0'),
      { do: 'let', name: 'card', value: 'max(first, second)' },
      { do: 'set', counter: 'last-card', value: 'card' },
      apply('Act again', 'card > unit.lastCard'),
      apply('Hold + End command’s go', 'card <= unit.lastCard'),
    ]),
    procedure('Medals', [apply('Medals -2', 'unit.sp = 0')]),
    procedure('No medals left', [apply('Lose', 'side.medals = 0')]),
  ],
  moments: [
    moment('beforeAction', 'unit', 'Activation'),
    moment('afterLoss', 'unit', 'Medals'),
    moment('afterLoss', 'side', 'No medals left'),
  ],
  unitTypes: [type('Foot', { sp: 2, shooting: 1, shootingRange: 3 }), GENERAL],
});

export const COUNTERS = family('Counters', ['odds'], {
  sequence: {
    kind: 'stages',
    stages: ['first', 'second'].flatMap((who) => [
      { name: 'Move', who, allows: ['move', 'leave'] },
      { name: 'Combat', who, allows: ['melee', 'bombard'], compulsory: ['melee'] },
    ]),
  },
  terrain: [named('Open', { look: 'open' }), named('Town', { look: 'village', cover: 1, cost: 2 })],
  modifiers: [modifier('Town', 'morale', { times: 2 }, { test: 'terrain', terrain: 'town' })],
  movement: {
    facing: false,
    zone: 'allRound',
    zoneEffect: 'locks',
    zoneBlocks: true,
    fallBack: 'chosen',
    advanceByChoice: true,
    combine: ['melee', 'bombard'],
  },
  switches: { blocked: { penalty: 'effect', effect: 'Eliminated' }, stuckIn: false, advance: true },
  tables: [
    table(
      'Odds',
      '1d6',
      ['1:2', '1:1', '2:1'],
      [
        [3, 'Attacker: Eliminated', '-', 'Retire'],
        [null, '-', 'Retire', 'Eliminated'],
      ],
    ),
  ],
  unitTypes: [
    type('Foot', { sp: 1, move: 3, melee: 2, morale: 2 }),
    type('Gun', { sp: 1, bombard: 2, bombardRange: 2 }),
  ],
});
