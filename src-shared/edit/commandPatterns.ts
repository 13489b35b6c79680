import type { z } from 'zod';
import type { Pattern } from '../combat/procedure/patterns';
import type { ProcedureStep } from '../combat/procedure/schema';
import { deckSchema, type Deck, type deckCardSchema } from '../rules/schema/deck';
import { idFromName } from '../rules/schema/fields';
import { modifierSchema, type Modifier } from '../rules/schema/modifier';
import type { Moment, OrderRules } from '../rules/schema/moment';
import { markerSchema, type Marker } from '../rules/schema/ruleset';
import { stageSchema, type Stage } from '../rules/schema/sequence';
import { counterSchema, type Counter } from '../rules/schema/values';
import { blank } from './blanks';

/** A rule of command, events or victory that plays as soon as it is added, with all its parts. */
export interface CommandPattern extends Omit<Pattern, 'procedure'> {
  procedure?: Pattern['procedure'];
  /** It runs the pattern's procedure, unless it names a table. */
  moment?: Omit<Moment, 'procedure'> & { procedure?: string };
  counters?: Counter[];
  markers?: Marker[];
  modifiers?: Modifier[];
  decks?: Deck[];
  orders?: OrderRules;
  /** They take the place of the turn sequence. */
  stages?: Stage[];
}

/** Whether all its parts can be a scenario's own. */
export function suitsScenario({ orders, stages }: CommandPattern): boolean {
  return !orders && !stages;
}

function run(name: string, ...steps: ProcedureStep[]): Pattern['procedure'] {
  return { id: idFromName(name), name, reply: 'none', steps };
}

/** Some dice, whose total is then `score`. */
function scoreOf(count: number): ProcedureStep[] {
  return [
    { do: 'roll', name: 'dice', count },
    { do: 'sum', name: 'score', dice: 'dice' },
  ];
}

function apply(effect: string, when?: string): ProcedureStep {
  return { do: 'apply', effect, ...(when && { when }) };
}

function deck(
  name: string,
  rules: Partial<Deck>,
  ...cards: Omit<z.input<typeof deckCardSchema>, 'id'>[]
): Deck {
  const withIds = cards.map((card) => ({ id: idFromName(card.name), ...card }));
  return blank(deckSchema, { id: idFromName(name), name, ...rules, cards: withIds });
}

const COMMAND: CommandPattern[] = [
  {
    title: 'Orders by a die',
    summary: 'Each command rolls a die for its moves this turn. A group moves for one of them.',
    counters: [blank(counterSchema, { id: 'orders', name: 'Orders', of: 'command' })],
    procedure: run('Roll for orders', apply('Orders = d6')),
    moment: { at: 'turnStart', for: 'command' },
    orders: { counter: 'orders', actions: ['move'], groups: true },
  },
  {
    title: 'Command roll',
    summary: 'To move, a unit must roll low on two dice. It is easier near a commander.',
    procedure: run(
      'Command roll',
      ...scoreOf(2),
      { do: 'let', name: 'rating', value: 'if(unit.commanderDistance <= 3, 9, 7)' },
      apply('1 extra move', 'score <= rating - 5'),
      apply('Hold', 'score > rating'),
      apply('End command’s go', 'score >= 11'),
    ),
    moment: { at: 'beforeAction', for: 'unit', actions: ['move'] },
  },
  {
    title: 'Chit draw',
    summary:
      'Each command has a chit in a cup, and acts when it is drawn. It replaces the turn sequence.',
    decks: [deck('Chits', { commands: 1, reshuffle: 'turn' })],
    stages: [blank(stageSchema, { name: 'Activation', who: 'card', deck: 'chits' })],
  },
  {
    title: 'A hand of cards',
    summary:
      'Each side plays one of four secret cards, which says who may act. It replaces the turn sequence.',
    decks: [
      deck(
        'Order cards',
        { hand: 4 },
        { name: 'Left wing', copies: 5, sections: ['left'], units: 3 },
        { name: 'Centre', copies: 6, sections: ['centre'], units: 3 },
        { name: 'Right wing', copies: 5, sections: ['right'], units: 3 },
        { name: 'Both wings', copies: 2, sections: ['left', 'right'], units: 4 },
        { name: 'Any two', copies: 4, units: 2 },
        { name: 'The whole line', copies: 2 },
      ),
    ],
    stages: [blank(stageSchema, { name: 'Orders', who: 'both', deck: 'order-cards' })],
  },
];

export const ORDER_BUDGET: CommandPattern = {
  title: 'A budget of orders',
  summary: 'Each side has four orders each turn.',
  counters: [
    blank(counterSchema, { id: 'orders', name: 'Orders', of: 'side', start: 4, resets: true }),
  ],
  orders: { counter: 'orders' },
};

const NERVE: CommandPattern[] = [
  {
    title: 'Break test',
    summary: 'A unit at half strength tests its Morale after each loss. It may be shaken, or flee.',
    markers: [
      blank(markerSchema, {
        id: 'shaken',
        name: 'Shaken',
        symbol: 'S',
        forbids: ['melee'],
        clears: 'rally',
      }),
    ],
    procedure: run(
      'Break test',
      ...scoreOf(2),
      { do: 'let', name: 'nerve', value: 'score + unit.morale - unit.justLost' },
      apply('Eliminated', 'nerve <= 6'),
      apply('Shaken + Retire', 'nerve >= 7 and nerve <= 9'),
    ),
    moment: { at: 'afterLoss', for: 'unit', when: 'unit.sp <= unit.startSp / 2' },
  },
  {
    title: 'Exhaustion',
    summary: 'Once a side has lost a third of its strength, it can begin no more melees.',
    markers: [
      blank(markerSchema, {
        id: 'exhausted',
        name: 'Exhausted',
        symbol: 'X',
        forbids: ['melee'],
        clears: 'never',
      }),
    ],
    procedure: run('Exhaustion', apply('Exhausted', 'side.lostSp >= side.startSp / 3')),
    moment: { at: 'afterLoss', for: 'side' },
  },
  {
    title: 'Closing fire',
    summary: 'A unit that is charged from the front shoots first, on a roll of 3 or more.',
    procedure: run('Closing fire', ...scoreOf(1), apply('Shoot', 'score >= 3')),
    moment: {
      at: 'charged',
      for: 'unit',
      when: 'unit.shooting > 0 and not (unit.flank or unit.rear)',
    },
  },
];

const EVENT_DECK: CommandPattern = {
  title: 'Event deck',
  summary: 'Each side draws a card at the start of each turn. Most are quiet.',
  decks: [
    deck(
      'Events',
      {},
      { name: 'All quiet', copies: 8 },
      { name: 'Orders go astray', copies: 2, effect: 'One unit: Hold' },
      { name: 'Stragglers return', copies: 2, effect: 'One unit: Regain 1 SP' },
      { name: 'False alarm', effect: 'One unit: Retire' },
      { name: 'Lucky shot', copies: 2, effect: 'One enemy unit: 1 SP' },
      { name: 'A lull', text: 'The field falls silent.', reshuffles: true },
    ),
  ],
  procedure: run('Event', { do: 'draw', name: 'card', deck: 'events' }),
  moment: { at: 'turnStart', for: 'side' },
};

const EVENTS: CommandPattern[] = [
  EVENT_DECK,
  {
    title: 'Weather',
    summary: 'A die each turn brings rain or clears it. Rain spoils shooting.',
    counters: [blank(counterSchema, { id: 'rain', name: 'Rain', of: 'game' })],
    modifiers: [
      blank(modifierSchema, {
        ...{ id: 'in-the-rain', label: 'In the rain', pool: 'attack', amount: -2 },
        when: [
          { test: 'attack', kinds: ['shooting'] },
          { test: 'formula', formula: 'game.rain > 0' },
        ],
      }),
    ],
    procedure: run(
      'Weather',
      ...scoreOf(1),
      apply('Rain = 1 + "It begins to rain"', 'game.rain = 0 and score = 1'),
      apply('Rain = 0 + "The rain stops"', 'game.rain > 0 and score >= 4'),
    ),
    moment: { at: 'turnStart', for: 'game' },
  },
  {
    title: 'Diced arrivals',
    summary: 'Each reserve rolls in secret every turn, and grows likelier to come on.',
    procedure: run('Arrival', ...scoreOf(1), apply('Arrive', 'score + turn >= 7')),
    moment: { at: 'turnStart', for: 'unit' },
  },
];

export const VICTORY_PATTERNS: CommandPattern[] = [
  {
    title: 'Units lost',
    summary: 'A side loses the battle once four of its units are destroyed.',
    procedure: run('Too many units lost', apply('Lose', 'side.lostUnits >= 4')),
    moment: { at: 'afterLoss', for: 'side' },
  },
  {
    title: 'A commander’s fall',
    summary: 'A side loses the battle when one of its commanders falls.',
    procedure: run('A commander falls', apply('Lose', 'side.lostCommanders > 0')),
    moment: { at: 'afterLoss', for: 'side' },
  },
  {
    title: 'Leaving the board',
    summary: 'A side wins once three of its units have left by a marked edge.',
    procedure: run('Breakthrough', apply('Win', 'side.exited >= 3')),
    moment: { at: 'turnEnd', for: 'side' },
  },
];

export const MOMENT_FROM_SCRATCH: CommandPattern = {
  title: 'From scratch',
  summary: 'One die for each side, each turn. Change when it is rolled, and what it does.',
  procedure: run('New moment', ...scoreOf(1), apply('"Something happens"', 'score = 6')),
  moment: { at: 'turnStart', for: 'side' },
};

/** Under the headings that an editor shows. */
export const COMMAND_PATTERNS: Record<string, CommandPattern[]> = {
  Command: COMMAND,
  Nerve: NERVE,
  Events: [...EVENTS, MOMENT_FROM_SCRATCH],
  Victory: VICTORY_PATTERNS,
};
