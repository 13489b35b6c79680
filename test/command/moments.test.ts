import { turnOf } from '#shared/art/base';
import { baseOf } from '#shared/present/scene';
import { chanceToObey, foreseeTests } from '#shared/battle/foresight/moments';
import { undo } from '#shared/battle/history/history';
import { eventsFor } from '#shared/battle/news';
import { viewFor } from '#shared/battle/view';
import { parseEffects } from '#shared/rules/effectWords';
import { describeEffects } from '#shared/rules/schema/describeEffects';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { standardRules } from '../support/shipped';
import { apply, Game, moments, problemsIn, rolling, sureHits } from './game';

const RAIN = { id: 'rain', name: 'Rain', symbol: 'R', moveLimit: 1, clears: 'turn' };
const SHAKEN = { id: 'shaken', name: 'Shaken', symbol: 'S', forbids: ['melee'], clears: 'never' };

describe('effects that direct play', () => {
  const names = {
    ...standardRules(),
    procedures: [{ id: 'p', name: 'P' }],
    counters: [{ id: 'orders', name: 'Orders' }],
  };
  test.each([
    ['hold', 'Hold'],
    ['Two extra moves, act again', '2 extra moves + Act again'],
    [
      "End command's go; ends the side’s turn; end turn",
      'End command’s go + End side’s go + End turn',
    ],
    ['Set orders to 3', 'Orders = 3'],
    ['Orders = d6', 'Orders = d6'],
    ['d3 spearmen arrive', 'd3 Spearmen arrive'],
    ['Reserves arrive and win', 'Arrive + Win'],
    ['Side: Disordered, Orders -1', 'Side: Disordered + Side: Orders −1'],
    ['"Fog, and then rain" + Lose', '“Fog, and then rain” + Lose'],
  ])('%s reads as %s, and back again', (typed, told) => {
    const effects = unwrap(parseEffects(typed, names));
    expect(describeEffects(effects, names)).toBe(told);
    expect(unwrap(parseEffects(told, names))).toEqual(effects);
  });

  test('in rules with no moment or deck, a cell that says Win stays mere words', () => {
    const rows = [{ from: 1, to: 6, cells: ['Win'] }];
    const tables = [
      { id: 'luck', name: 'Luck', mechanic: 'lookup', dice: '1d6', columns: ['Result'], rows },
    ];
    const game = new Game({
      blue: { us: 'spearmen D3' },
      rules: sureHits('Roll on Luck', { tables }),
    });
    expect(game.order('us', { melee: 'them' }).roll('3').state.verdict).toBeNull();
  });
});

describe('the turn', () => {
  test('runs each moment for each of its subjects, in order', () => {
    const times = ['battleStart game', 'turnStart side', 'goStart command', 'turnEnd unit'];
    const game = new Game({
      blue: { a: 'spearmen C6 @left', b: 'spearmen E6 @right' },
      rules: moments(...times.map((when) => [when, when, [...rolling(), apply('"ok"')]] as never)),
    });
    const asked: string[] = [];
    while (game.state.turn < 2) {
      if (game.asked) asked.push(game.asked.replace(': dice', ''));
      if (game.asked) game.roll('1');
      else game.pass();
    }
    expect(asked).toEqual([
      'The battle: battleStart game',
      ...['Blue: turnStart side', 'Red: turnStart side'],
      ...['left: goStart command', 'right: goStart command', 'Red: goStart command'],
      ...['a: turnEnd unit', 'b: turnEnd unit', 'them: turnEnd unit'],
    ]);
  });

  test('weather is a marker on every unit, told once', () => {
    const game = new Game({
      blue: { us: 'spearmen D6', late: 'spearmen A8 called' },
      rules: {
        markers: [RAIN],
        ...moments(['turnStart game', 'Weather', [...rolling(), apply('Rain', 'score = 6')]]),
      },
    }).roll('6');
    expect(['us', 'them', 'late'].map((id) => game.unit(id).markers)).toEqual([
      ['rain'],
      ['rain'],
      ['rain'],
    ]);
    expect(game.refusal('us', { to: 'D4' })).toMatch(/cannot reach/);
    game.pass(2).roll('1');
    expect(game.refusal('us', { to: 'D4' })).toBe('legal');
    expect(game.story.filter((line) => line.includes('Rain'))).toEqual([
      'Every unit gained the Rain marker.',
      'Every unit shed the Rain marker.',
    ]);
  });

  test('a table of a scenario’s own can be a moment, and outlasts a change of rules', () => {
    const rows = [
      { from: 1, to: 3, cells: ['A quiet morning'] },
      { from: 4, to: 6, cells: ['One unit: 1 SP'] },
    ];
    const game = new Game({
      scenario: {
        tables: [
          {
            id: 'events',
            name: 'Events',
            mechanic: 'lookup',
            dice: '1d6',
            columns: ['Event'],
            rows,
          },
        ],
        moments: [{ at: 'turnStart', for: 'side', procedure: 'events', side: 1 }],
      },
    }).roll('2');
    expect(game.story).toContain('Red rolled 2 for Events: A quiet morning.');
    const { sp } = game.unit('them');
    game.take({ type: 'changeRules', ruleset: standardRules() }).reopen().pass(2).roll('5');
    expect(game.unit('them').sp).toBe(sp - 1);
  });

  test('a reserve dices to arrive, in secret, and counts for nothing until it does', () => {
    const game = new Game({
      red: { them: 'spearmen D2', late: 'knights A1 called' },
      rules: moments(['turnStart', 'Arrival', [...rolling(), apply('Arrive', 'score >= 5')]]),
    });
    expect(game.asked).toMatch(/^late/);
    expect(JSON.stringify(viewFor(0, game.state))).not.toContain('"late"');
    game.roll('2');
    const seen = eventsFor(
      viewFor(0, game.state),
      game.battle.log.flatMap(({ events }) => events),
    );
    expect(JSON.stringify(seen)).not.toContain('late');
    expect(game.pass(2).roll('5').unit('late').at).toBe('A1');
    expect(game.pass(2).asked).toBe('');
  });

  test('an army is raised by dice from a pool of reserves', () => {
    const blue = {
      a: 'spearmen A8 called',
      b: 'spearmen B8 called',
      c: 'spearmen C8 called',
      d: 'knights D8 called',
    };
    const steps = [
      ...rolling(),
      apply('2 Spearmen arrive + Knights arrive', 'score > 3'),
      apply('Spearmen arrive', 'score <= 3'),
    ];
    const raised = (die: string) =>
      Object.values(
        new Game({ blue, rules: moments(['battleStart side', 'Army', steps]) }).roll(die).state
          .units,
      )
        .flatMap(({ id, at }) => (at ? id : []))
        .join(' ');
    expect([raised('6'), raised('1')]).toEqual(['a b d them', 'a b c them']);
  });

  test('a command breaks by itself, and the news is not repeated', () => {
    const game = new Game({
      blue: { us: 'archers D5' },
      red: { a: 'spearmen D3 @van 1sp', b: 'spearmen F2 @van', c: 'spearmen H2 @rear' },
      rules: sureHits('1 SP', {
        markers: [SHAKEN],
        ...moments([
          'turnEnd command',
          'Brigade',
          [apply('Shaken', 'command.lostUnits >= command.units')],
        ]),
      }),
    });
    game.order('us', { shoot: 'a' }).pass(4);
    expect([game.unit('b').markers, game.unit('c').markers]).toEqual([['shaken'], []]);
    expect(game.story.filter((line) => line.includes('Brigade'))).toEqual([
      'van became Shaken (Brigade).',
    ]);
  });
});

describe('before an action', () => {
  const steps = [
    ...rolling(2),
    apply('Hold + End command’s go', 'score > 8'),
    apply('Extra move', undefined, '7 - score'),
  ];
  const setup = {
    blue: { a: 'spearmen B8 @left', b: 'spearmen C8 @left', c: 'spearmen H8 @right' },
    rules: moments(['beforeAction', 'Command roll', steps, { actions: ['move'] }]),
  };

  test('a failed roll loses the action and ends that command’s go', () => {
    const game = new Game(setup).order('a', { to: 'B7' });
    expect(game.reopen().asked).toBe('a: Command roll: dice');
    game.roll('66');
    expect([game.unit('a').at, game.ready]).toEqual(['B8', 'c']);
    expect(game.idle('b')).toBe('It must hold (Command roll: End command’s go)');
    expect(undo(game.battle).state.units.b.held).toBeUndefined();
    expect(game.pass(2).ready).toBe('a b c');
  });

  test('extra moves need no roll, and are lost when another unit is ordered', () => {
    const game = new Game(setup).order('a', { to: 'B6' }).roll('23').order('a', { to: 'B4' });
    expect([game.asked, game.unit('a').at, game.ready]).toEqual(['', 'B4', 'a b c']);
    expect(game.reopen().order('c', { to: 'H7' }).roll('44').ready).toBe('b');
  });

  test('holding needs no roll, and the odds of obeying are exact', () => {
    const game = new Game(setup);
    expect(chanceToObey(foreseeTests(game.state, { unit: 'a', to: 'B7' }))).toBeCloseTo(
      26 / 36,
      12,
    );
    expect(game.order('a').asked).toBe('');
  });

  test('a unit that may act for ever is stopped, with a message', () => {
    const game = new Game({ rules: moments(['beforeAction', 'Zeal', [apply('Act again')]]) });
    let orders = 0;
    for (; game.ready; orders++) game.order('us', { facing: orders % 2 ? 'north' : 'east' });
    expect([orders, game.story.at(-1)]).toEqual([
      21,
      'us has gone on 20 times in this turn, which is the limit.',
    ]);
  });

  test('an umpire is asked for what only the table knows', () => {
    const far = [...rolling(), apply('Hold', 'score <= unit.commanderDistance')];
    const game = new Game({ umpired: true, rules: moments(['beforeAction', 'Order', far]) }).order(
      'us',
    );
    expect(game.asked).toBe('us: Distance to commander?');
    expect(game.answer('3').roll('3').story).toContain('us rolled 3 for Order and had to hold.');
  });
});

describe('a charge', () => {
  const charging = (steps: object[], more = {}) =>
    new Game({
      ...{
        blue: { us: 'spearmen D5 3sp' },
        red: { them: 'archers D3 3sp', other: 'knights H1' },
        ...more,
      },
      rules: sureHits('1 SP', moments(['charged', 'Stand', steps])),
    });
  const strengths = (game: Game) => [game.unit('us').sp, game.unit('them').sp];

  test.each([
    ['closing fire comes first', 'Shoot', [2, 2]],
    ['the target evades', 'Retire', [3, 3]],
    ['the charger is stopped', 'Enemy: Hold', [3, 3]],
    ['the charger is destroyed', 'Enemy: Eliminated', [0, 3]],
  ])('%s', (_, effect, left) => {
    expect(strengths(charging([apply(effect)]).order('us', { to: 'D4', melee: 'them' }))).toEqual(
      left,
    );
  });

  test('a melee with no move is no charge', () => {
    const game = charging([apply('Shoot')], { blue: { us: 'spearmen D4 3sp' } });
    expect(strengths(game.order('us', { melee: 'them' }))).toEqual([3, 2]);
  });

  test('on a real table, the umpire says whether an evader got away', () => {
    const game = charging([apply('Shoot or Retire')], { umpired: true });
    game
      .order('us', { melee: 'them', stated: { own: { moved: true } } })
      .reopen()
      .answer('Retire', 'Yes');
    expect(game.asked).toBe('Is us still in contact with them?');
    expect(strengths(game.answer('No'))).toEqual([3, 3]);
  });
});

describe('after a loss', () => {
  const red = { them: 'spearmen D3 3sp', other: 'knights H1 30sp' };
  const shot = (effect: string, ...all: Parameters<typeof moments>) =>
    new Game({
      blue: { us: 'archers D5' },
      red,
      rules: sureHits(effect, { markers: [SHAKEN], ...moments(...all) }),
    }).order('us', { shoot: 'them' });
  const breakTest = [
    'afterLoss',
    'Break test',
    [...rolling(), apply('Retire', 'score <= unit.justLost')],
  ] as never;

  test('the unit tests, and falls back from its enemy', () => {
    expect(shot('2 SP', breakTest).reopen().roll('2').unit('them').at).toBe('D2');
    expect(shot('2 SP', breakTest).roll('3').unit('them').at).toBe('D3');
  });

  test('a destroyed unit takes no test, but its fall can shake its side', () => {
    const game = shot('3 SP', breakTest, [
      'afterLoss',
      'Panic',
      [apply('Side: Shaken', 'unit.sp = 0')],
    ]);
    expect([game.asked, game.unit('other').markers]).toEqual(['', ['shaken']]);
  });

  test('losses that set each other off are stopped, with a message', () => {
    const game = shot('1 SP', ['afterLoss side', 'Rot', [apply('1 SP')]]);
    expect(game.unit('other').sp).toBe(20);
    expect(game.story.join(' ')).toContain('10 times running, so the chain stops here');
  });
});

test('a rally can be a procedure that gives back hits', () => {
  const game = new Game({
    blue: { us: 'archers D5' },
    red: { them: 'spearmen D3 3sp' },
    rules: sureHits(
      '1 SP',
      moments(['rally', 'Rally', [...rolling(), apply('Regain 1 SP', 'score >= 4')]]),
    ),
  });
  expect(game.refusal('us', { rally: true })).toMatch(/needs no rally/);
  game.order('us', { shoot: 'them' }).pass().order('them', { rally: true });
  expect(game.reopen().roll('4').unit('them').sp).toBe(3);
});

test.each([
  [
    moments(['charged side', 'A', [apply('Hold')]]),
    'ruleset, moment 1, for: When a unit is charged, a procedure runs for a unit.',
  ],
  [
    moments(['turnEnd side', 'A', [apply('Lose', 'unit.sp = 0')]]),
    'In step 1 of "A": "unit.sp" belongs to a unit, and this moment is for a side.',
  ],
  [moments(['turnEnd game', 'A', [apply('Win')]]), 'Only a side can win or lose'],
  [
    moments(['turnEnd side', 'A', [apply('Lose', 'side.lostUnit > 3')]]),
    'Did you mean side.lostUnits?',
  ],
  [moments(['turnEnd side', 'A', [apply('Hodl')]]), 'Did you mean Hold?'],
  [
    { moments: [{ at: 'turnEnd', for: 'side', procedure: 'gone' }] },
    'There is no table or procedure with the id "gone"'.replace(' or procedure', ''),
  ],
  [
    {
      modifiers: [
        {
          id: 'm',
          label: 'M',
          pool: 'attack',
          when: [{ test: 'formula', formula: 'side.sp > 1' }],
        },
      ],
    },
    'attacker.side.sp or defender.side.sp',
  ],
])('a slip is named: %#', (rules, message) => {
  expect(problemsIn({ rules }).join(' ')).toContain(message);
});

test('a slip in a scenario’s own rule is placed in the scenario', () => {
  const [problem] = problemsIn({ scenario: moments(['turnEnd side', 'A', [apply('Hodl')]]) });
  expect(problem).toMatch(/^procedure "A", step 1, effect/i);
});

test.each([
  ['game', 0],
  ['side', -5],
])('a marker for the %s turns a base by %i°', (subject, turn) => {
  const only = subject === 'side' ? { side: 0 } : {};
  const { state } = new Game({
    rules: moments([`battleStart ${subject}`, 'Mud', [apply('Disordered')], only]),
  });
  expect(turnOf(baseOf(state, state.units.us))).toBe(turn);
});

test('a counter that is set to a formula is told how that is done', () => {
  const counters = [{ id: 'orders', name: 'Orders', of: 'side' }];
  const steps = [...rolling(), apply('Orders = score')];
  const rules = { counters, ...moments(['goStart side', 'Rule', steps]) };
  expect(problemsIn({ rules }).join()).toContain('use the step Set a counter');
});
