import { seededChance } from '#shared/dice/generator';
import { shippedRulesets, shippedScenarios } from '#shared/files/shipped';
import type { PrintKind, PrintOptions, PrintSection } from '#shared/print/job';
import { hasBack } from '#shared/print/reference/card';
import { rulesInForce } from '#shared/rules/specialRules';
import { checkScenario } from '#shared/rules/validate/scenario';
import { count } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { anyCommand } from '../command/anyCommand';
import { Game, apply, draftOf, moments, rolling, sureHits, type Setup } from '../command/game';
import { MUSKET } from '../families/rules';
import { laidOut } from './printing';

function papers(setup: Setup, kind: PrintKind, options: Partial<PrintOptions> = {}) {
  return laidOut(kind, unwrap(checkScenario(draftOf(setup))), options);
}

function sheet(rules: Setup['rules'], ...sections: PrintSection[]): string {
  return papers({ rules }, 'reference', { sections }).text;
}

const ORDERS = { id: 'orders', name: 'Orders', of: 'side', resets: true };
const COMMANDS = {
  blue: { us: 'spearmen D6 @Left', more: 'spearmen F6 @Left', far: 'spearmen H6 @Right' },
};

const WITH_COMMAND = [
  ...shippedRulesets().flatMap((ruleset) =>
    hasBack(ruleset) ? { id: ruleset.id, from: { kind: 'ruleset', ruleset } as const } : [],
  ),
  ...shippedScenarios().flatMap((from) =>
    hasBack(rulesInForce(from)) ? { id: from.id, from } : [],
  ),
];

// A4 holds more, and other tests count its pages.
test.each(WITH_COMMAND)('$id has every rule and card on one sheet', ({ from }) => {
  const rules = 'kind' in from ? from.ruleset : rulesInForce(from);
  const letter = laidOut('reference', from, { paper: 'letter' });
  expect(letter.pages).toHaveLength(2);
  const all = letter.text + ('kind' in from ? '' : laidOut('rosters', from).text);
  const names = [
    ...[...rules.procedures, ...rules.tables].filter(({ id }) =>
      rules.moments.some(({ procedure }) => procedure === id),
    ),
    ...rules.decks.flatMap((deck) => [deck, ...deck.cards]),
  ].map(({ name }) => name);
  expect(names.filter((name) => !all.includes(name))).toEqual([]);
});

test.each([
  [
    'beforeAction',
    'Hold + End command’s go',
    'The unit loses its action, and the rest of its command may not act.',
  ],
  [
    'beforeAction',
    'd3 extra moves + Act again',
    'The unit may make d3 extra moves and may act again.',
  ],
  ['beforeAction', 'Orders −1', 'The side loses 1 Orders.'],
  [
    'charged',
    'Shoot; Enemy: Hold',
    'The unit shoots at the charger at once, and the charger loses its attack.',
  ],
  ['afterLoss', 'Command: Retire', 'Every unit of the command must Retire.'],
  ['turnEnd command', 'Hold', 'The command may not act next turn.'],
  ['goStart side', 'Orders = d6', 'The side sets its Orders to d6.'],
  [
    'turnStart side',
    'One enemy unit: 1 SP',
    'One unit of the enemy side, drawn by lot, loses 1 SP.',
  ],
  [
    'turnStart side',
    'Side: Disordered + Enemy side: Disordered',
    'Every unit is marked Disordered.',
  ],
  [
    'turnStart side',
    '2 units arrive + Orders +1',
    '2 of the side’s reserves come on, and the side gains 1 Orders.',
  ],
  [
    'turnStart game',
    '"The bridge is blown" + End turn',
    'Announce “The bridge is blown”, and the turn ends.',
  ],
])('at %s, %s is a sentence', (when, effect, words) => {
  const rules = { counters: [ORDERS], ...moments([when, 'Rule', [apply(effect)]]) };
  expect(sheet(rules, 'moments')).toContain(words);
});

test.each([
  ['side.lostUnits >= 4', 'If the side has lost at least 4 units, it loses the battle.'],
  ['side.lostCommanders > 0', 'If the side has lost a commander, it loses'],
  ['side.lostSp * 3 >= side.startSp', 'lost at least a third of its SP'],
  ['side.units < side.startUnits / 2', 'has fewer than half of its units on the table'],
  [
    'side.lostSp * 2 >= enemySide.startSp',
    'twice the number of SP that the side has lost is at least the number of SP that the enemy side has fielded',
  ],
  [
    'turn = lastTurn and enemySide.exited >= 1',
    'this is the last turn and the enemy side has led a unit off the board',
  ],
  [
    'side.number = 1 and side.spearmen = 0',
    'the side is Red and has no Spearmen units on the table',
  ],
  [
    'game.lostUnits > 5 or turn >= 3',
    'the two sides have lost more than 5 units or this is turn 3 or later',
  ],
])('losing when %s is told under Victory alone', (when, words) => {
  const rules = moments(['turnEnd side', 'Rout', [apply('Lose', when)]]);
  expect(sheet(rules, 'victory')).toContain(words);
  expect(sheet(rules, 'moments', 'units')).not.toContain('Rout');
});

test('a command roll plays as its steps say, and its odds are those of two dice', () => {
  const steps = [...rolling(2), apply('Hold + End command’s go', 'score > unit.morale + 4')];
  const setup = {
    ...COMMANDS,
    rules: moments(['beforeAction', 'Command roll', steps, { actions: ['move'] }]),
  };
  const { text } = papers(setup, 'reference', { sections: ['moments'] });
  expect(text).toContain(
    'Command roll, when a unit is ordered to move. Roll 2d6 for the score. If score is more than the unit’s Morale + 4, the unit loses its action, and the rest of its command may not act.',
  );
  const game = new Game(setup).order('us', { to: 'D5' });
  const { morale } = game.state.ruleset.unitTypes.find(({ id }) => id === 'spearmen')!;
  const ratings = [morale - 1, morale, morale + 1];
  const failing = ratings.map((rating) => {
    const rolls = count(36).filter((roll) => (roll % 6) + Math.floor(roll / 6) + 2 > rating + 4);
    return Math.round((100 * rolls.length) / 36);
  });
  expect(text).toContain(`by Morale ${ratings.join(' ')}`);
  expect(text).toContain(`Hold + End command’s go ${failing.join(' ')}`);
  game.take({ type: 'roll', dice: [6, morale - 1] });
  expect([game.unit('us').at, game.ready]).toEqual(['D6', 'far']);
});

test('the turn has its stages and moments in the order of play, and says what orders cost', () => {
  const stages = ['first', 'second'].flatMap((who) => [
    { name: 'March', who, allows: ['move', 'plan'], deck: 'signals' },
    { name: 'Clash', who, allows: ['melee'], compulsory: ['melee'], atOnce: true },
  ]);
  const rules = {
    sequence: { kind: 'stages', stages },
    counters: [ORDERS],
    decks: [
      {
        id: 'signals',
        name: 'Signals',
        hand: 2,
        cards: [{ id: 'left', name: 'Left', copies: 6, sections: ['left'], units: 2 }],
      },
    ],
    orders: { counter: 'orders', cost: '1 + unit.disordered', actions: ['move'], groups: true },
    ...moments(
      ['turnEnd unit', 'Fatigue', [apply('Disordered')]],
      ['goStart side', 'Pips', [apply('Orders = d6')]],
      ['turnStart game', 'Weather', [apply('"Rain"')]],
    ),
  };
  const text = sheet(rules, 'sequence', 'decks');
  expect(text).toContain(
    [
      '1 Reset Orders. 2 Start of turn: Weather.',
      '3 March. The first side begins its go with Pips, plays a card from its hand, draws another, and may move with the units that the card orders.',
      '4 Clash. The first side may fight a melee with the units that the card orders. A unit that can fight a melee from where it stands must do so. Give every order first, then carry them out together.',
      '5 The second side now plays steps 3 and 4. 6 End of turn: Fatigue.',
    ].join(' '),
  );
  expect(text).toContain('from the side’s Orders. It costs 1, plus 1 if the unit is Disordered.');
  expect(text).toContain('One of them pays for all. Each counts against the card.');
  expect(text).toContain('Each side holds 2 in secret.');
  expect(text).toContain('each wing is 3 columns');
  expect(text).toContain('Left 6 Up to 2 units on the left.');
});

test('a rally by procedure takes the place of the usual roll and its modifiers', () => {
  const sections: PrintSection[] = ['attacks', 'effects', 'modifiers', 'moments'];
  expect(sheet({}, ...sections)).toContain('for each point of Morale');
  const steps = [...rolling(), apply('Remove Disordered + Regain 1 SP', 'score >= 5')];
  const text = sheet(moments(['rally', 'Re-form', steps]), ...sections);
  expect(text).toContain('With no enemy adjacent, follow Re-form.');
  expect(text).toContain('the unit is no longer Disordered and regains 1 SP');
  expect(text).not.toMatch(/for each point of Morale\. Any|Rally When/);
});

test('a marker, table, stat and modifier that only a moment uses are on the sheet, and otherwise not', () => {
  const parts = {
    markers: [{ id: 'shaken', name: 'Shaken', symbol: 'S', clears: 'never' }],
    stats: [{ id: 'nerve', name: 'Nerve', default: 1 }],
    modifiers: [{ id: 'sheltered', label: 'Sheltered', pool: 'nerve', amount: 1, when: [] }],
    tables: [
      {
        id: 'panic',
        name: 'Panic',
        mechanic: 'lookup',
        dice: '1d6',
        columns: ['Result'],
        rows: [{ from: 1, to: 6, cells: ['Hold + Command: Shaken'] }],
      },
    ],
  };
  const signs = ['Shaken. Give', 'Nerve', 'Sheltered', 'Panic', 'Hold. The unit loses'];
  const shown = (rules: object): string[] => {
    const { text } = papers({ rules: { ...parts, ...rules } }, 'reference');
    return signs.filter((sign) => text.includes(sign));
  };
  expect(shown({})).toEqual([]);
  const steps = [{ do: 'read', table: 'panic', modifier: 'unit.nerve' }];
  expect(shown(moments(['afterLoss', 'Shock', steps]))).toEqual(signs);
});

test('the usual ways to win are told only while they are on', () => {
  const scenario = { objectives: [{ name: 'Mill', square: 'B4', points: 1 }] };
  const told = (victory: object): string => {
    const { text } = papers({ scenario: { ...scenario, victory } }, 'pack', {
      sections: ['victory'],
      pieces: [],
    });
    return [/Breaking\./, /objective points/, /smaller share of/, /is a draw/]
      .map((sign) => Number(sign.test(text)))
      .join('');
  };
  expect(told({ breakPercent: 50 })).toBe('1110');
  expect(told({ breakPercent: 100, losses: false })).toBe('0100');
  expect(told({ breakPercent: 50, objectives: false, losses: false })).toBe('1001');
});

test('a scenario’s own victory is in both briefings, and each roster has its own command', () => {
  const scenario = moments(
    ['afterLoss side', 'Bled white', [apply('Lose', 'side.lostUnits >= 2')], { side: 0 }],
    [
      'turnEnd command',
      'Wavering',
      [apply('Retire', 'command.lostUnits > 0')],
      { command: 'Right' },
    ],
  );
  const { pages } = papers({ ...COMMANDS, scenario }, 'pack', { sections: [], pieces: [] });
  const holding = (words: string): string[] =>
    pages.filter(({ text }) => text.includes(words)).map(({ title }) => title);
  expect(holding('Bled white, whenever Blue takes a loss.')).toEqual([
    'Briefing: Blue',
    'Briefing: Blue',
    'Briefing: Red',
  ]);
  expect(holding('Bled white Loses Units lost')).toEqual(['Roster: Blue', 'Roster: Blue']);
  expect(holding('It has fielded 1 unit and')).toContain('Roster: Blue');
  expect(holding('Wavering, at the end of each turn, for Right.')).toEqual(['Roster: Blue']);
});

test('reserves, their chits and the rule that calls them change no page that both sides read', () => {
  const rules = {
    sequence: { kind: 'stages', stages: [{ name: 'Act', who: 'card', deck: 'cup' }] },
    decks: [{ id: 'cup', name: 'Cup', commands: 1 }],
  };
  const red = { them: 'spearmen D2 @Main' };
  const open = papers({ rules, red }, 'pack');
  const { pages } = papers(
    {
      rules,
      red: { ...red, late: 'spearmen A1 @Flankers called' },
      scenario: moments([
        'turnStart command',
        'Flank march',
        [...rolling(), apply('Arrive', 'score > 4')],
      ]),
    },
    'pack',
  );
  const shared = (all: typeof pages): string[] =>
    all
      .filter(({ title }) => !title.endsWith('Red'))
      .map(({ text }) => text.replace(/\d+ of \d+/, ''));
  expect(shared(pages)).toEqual(shared(open.pages));
  const own = pages.map(({ text }) => text).join(' ');
  expect(own).toContain('Arrives when called at A1');
  expect(own).toContain('If score is more than 4, all the command’s reserves come on.');
  expect(pages.find(({ title }) => title === 'Decks: Red')?.text).toContain('Flankers');
  expect(own).not.toMatch(/\d{4}/);
});

test('the player’s card has the turn and its tests on its back', () => {
  const rules = moments(['charged', 'Closing fire', [apply('Shoot')]]);
  const [front, back, ...more] = papers({ rules }, 'card').pages.map(({ text }) => text);
  expect([front.includes('Closing fire'), more]).toEqual([false, []]);
  expect(back).toContain('When charged: Closing fire.');
  expect(back).toContain('whatever the range and arc');
});

test.each(count(6))('any mix of command has words for all of it: %i', (seed) => {
  const scenario = unwrap(checkScenario(anyCommand(seededChance(seed))));
  const sections: PrintSection[] = ['effects', 'sequence', 'moments', 'decks', 'victory'];
  const text = (['reference', 'rosters', 'decks'] as const)
    .map((kind) => laidOut(kind, scenario, { sections }).text)
    .join(' ');
  expect(text).not.toMatch(/undefined|null|false|NaN|\[object|attacker\.\w|\.\.|,,/);
  for (const { name } of scenario.ruleset.procedures) expect(text).toContain(name);
});

test('a unit acts on each card that names it, as the sheet says', () => {
  const rules = {
    sequence: { kind: 'stages', stages: [{ name: 'Act', who: 'card', deck: 'cup' }] },
    decks: [{ id: 'cup', name: 'Cup', commands: 2 }],
  };
  expect(sheet(rules, 'sequence')).toContain('A unit acts afresh on each card that names it.');
  const game = new Game({ rules }).draw('Blue').order('us', { to: 'D5' }).draw('Blue');
  expect(game.ready).toBe('us');
});

test('a pursuit is told as one, and explained', () => {
  const text = papers({ rules: sureHits('Defender: Retire; Attacker: Pursue') }, 'reference').text;
  expect(text).toContain('he attacker must Pursue');
  expect(text).toContain('whose enemy falls back advances after it');
});

test('a counter is set to a number, even beside an effect that happens once', () => {
  const steps = [...rolling(), apply('Orders = 1 + Act again', undefined, 'score')];
  const rules = { counters: [ORDERS], ...moments(['beforeAction', 'Rule', steps]) };
  expect(sheet(rules, 'moments')).toContain('sets its Orders to score, and the unit may act again');
});

test('words for the players need no key', () => {
  const { text } = papers(
    { ruleset: MUSKET, blue: { a: 'foot A8' }, red: { b: 'foot A1' } },
    'reference',
  );
  expect(text.match(/Dithers/g)).toHaveLength(1);
});
