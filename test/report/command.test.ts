import { priceOfOrder } from '#shared/battle/engine/orders';
import { pickableTable } from '#shared/battle/fighting/picking';
import { viewFor } from '#shared/battle/view';
import { reportOf } from '#shared/present/report/report';
import { reportPage } from '#shared/present/report/web/page';
import { rostersOf } from '#shared/present/rosters';
import { describeWinning } from '#shared/present/winning';
import { describe, expect, test } from 'vitest';
import { groupingOf, toggledFollowers } from '../../src-renderer/battle/grouping';
import { showOf } from '../../src-renderer/player/show';
import { Game, apply, moments, rolling, sureHits } from '../command/game';

const SHAKEN = { id: 'shaken', name: 'Shaken', symbol: 'S', clears: 'never' };
const ORDERS = { id: 'orders', name: 'Orders', of: 'side', start: 0, resets: true };

/** Red's van is shaken by its first loss, and Red loses with its second. */
function brigades(): Game {
  return new Game({
    blue: { Rifles: 'riflemen B5 @Left', Jagers: 'riflemen E5 @Right', Horse: 'cavalry H6 @Right' },
    red: {
      A: 'spearmen B3 @Van 1sp',
      B: 'spearmen A1 @Van',
      C: 'spearmen E3 @Rear 1sp',
      D: 'spearmen H1 called',
    },
    rules: sureHits('1 SP', {
      markers: [SHAKEN],
      victory: { breakPercent: 100, objectives: false, losses: false },
      ...moments(
        [
          'beforeAction',
          'Command roll',
          [...rolling(), apply('Hold', 'score = 6'), apply('1 extra move', 'score = 1')],
        ],
        [
          'afterLoss command',
          'Brigade morale',
          [apply('Shaken', 'command.lostUnits > 0 and command.units > 0')],
        ],
        ['afterLoss side', 'Rout', [apply('Lose', 'side.lostUnits >= 2')]],
      ),
    }),
  });
}

function fought(): Game {
  const game = brigades().order('Horse', { to: 'H5' }).roll('6');
  return game.order('Rifles', { shoot: 'A' }).roll('3').order('Jagers', { shoot: 'C' }).roll('3');
}

describe('the log', () => {
  test('tells each moment once, with what came of it', () => {
    expect(fought().story.slice(2)).toEqual([
      'Horse rolled 6 for Command roll and had to hold.',
      'Rifles rolled 3 for Command roll and shot at A.',
      'A lost 1 SP and left the field.',
      'Van became Shaken (Brigade morale).',
      'Jagers rolled 3 for Command roll and shot at C.',
      'C lost 1 SP and left the field.',
      'Blue won by Rout.',
    ]);
  });

  test('does not say that a unit held when it gives up an extra move', () => {
    const game = brigades()
      .order('Horse', { to: 'H5' })
      .roll('1')
      .order('Rifles', { to: 'B4' })
      .roll('3');
    expect(game.story.slice(2)).toEqual([
      'Horse rolled 1 for Command roll, earned 1 extra move and moved to H5.',
      'Rifles rolled 3 for Command roll and moved to B4.',
    ]);
  });

  test('gives the roll for orders and a host’s correction, but no payment', () => {
    const game = new Game({
      rules: {
        counters: [ORDERS],
        orders: { counter: 'orders' },
        ...moments([
          'goStart side',
          'Pips',
          [...rolling(), apply('Orders = 1', undefined, 'score')],
        ]),
      },
    }).roll('4');
    game
      .order('us', { to: 'D5' })
      .take({ type: 'setCounter', counter: 'orders', side: 0, value: 1 });
    expect(game.story.slice(2)).toEqual([
      'Blue rolled 4 for Pips, bringing Orders to 4.',
      'us moved to D5.',
      'Blue: Orders fell to 1.',
    ]);
  });
});

test('each side and command says how it stands, with no break point where there is none', () => {
  const game = brigades().order('Rifles', { shoot: 'A' }).roll('3');
  const view = viewFor('public', game.state);
  const { startSp } = game.unit('B');
  const [, red] = rostersOf(view);
  expect(red?.goals).toMatchObject([{ name: 'Rout', wins: false, text: 'Units lost 1 of 2' }]);
  expect(red?.margin).toBe(`${startSp + 1} of ${startSp + 2} SP`);
  expect(red?.commands.map(({ heading }) => heading)).toEqual([
    `Van · ${startSp}/${startSp + 1} · Shaken`,
    'Rear · 1/1',
  ]);
  expect(describeWinning(view)).toBe('Either side can lose by Rout. After turn 10, it is a draw.');
});

test('the report gives each command its own story, and knows how the battle was won', () => {
  const report = reportOf(fought().battle);
  const [blue, red] = report.armies;
  expect(blue?.commandReports[1]?.text).toMatch(
    /^Lost 0 of \d+ SP, and inflicted 1 SP. 1 of 2 orders failed.$/,
  );
  expect(red?.commandReports[0]?.text).toMatch(
    /1 of 2 units, and inflicted 0 SP. Became Shaken on turn 1.$/,
  );
  expect(report.turningPoints.map(({ title }) => title)).toEqual([
    'Van became Shaken',
    'Blue won by Rout',
  ]);
  expect(report.chapters[0]?.paragraphs[0]).toBe('Blue failed to order Horse.');
  expect(reportPage(report)).toMatch(/<h2>Commands<\/h2>/);
  expect(reportPage(report)).toContain('Never called');
});

test('a group that fails its test is told once', () => {
  const game = new Game({
    blue: { a: 'spearmen B6', b: 'spearmen C6' },
    rules: {
      orders: { groups: true },
      ...moments(['beforeAction', 'Order', [...rolling(), apply('Hold + End side’s go')]]),
    },
  });
  game.take({ type: 'order', order: { unit: 'a', to: 'B5', with: ['b'] } }).roll('2');
  expect(game.story.slice(2, 4)).toEqual([
    'a rolled 2 for Order, had to hold and ended the go of Blue.',
  ]);
});

test('a moment that is a table offers no result to pick, which it could not take', () => {
  const rows = [
    { from: 1, to: 3, cells: ['No effect'] },
    { from: 4, to: 6, cells: ['1 SP'] },
  ];
  const game = new Game({
    umpired: true,
    scenario: {
      tables: [
        { id: 'fate', name: 'Fate', mechanic: 'lookup', dice: '1d6', columns: ['Fate'], rows },
      ],
      moments: [{ at: 'turnStart', for: 'side', procedure: 'fate', side: 1 }],
    },
  });
  expect(pickableTable(game.state, game.state.owed)).toBeNull();
  expect(game.why({ type: 'pick', picks: [2] })).toMatch(/no table to pick/);
});

test('the player screen and the report are told the card that is played, and no other', () => {
  const cards = ['Alpha', 'Bravo', 'Charlie', 'Delta'].map((name) => ({
    id: name.toLowerCase(),
    name,
    units: 1,
  }));
  const game = new Game({
    rules: {
      decks: [{ id: 'deck', name: 'Signals', hand: 2, cards }],
      sequence: { kind: 'stages', stages: [{ name: 'Act', who: 'both', deck: 'deck' }] },
    },
  });
  const named = () =>
    new Set(
      (JSON.stringify(showOf(game.battle, [], 'board')) + reportPage(reportOf(game.battle))).match(
        /Alpha|Bravo|Charlie|Delta/gi,
      ),
    );
  expect(named()).toEqual(new Set());
  const [played] = game.state.owed.choices;
  game.answer(played);
  expect(named()).toEqual(new Set([played]));
});

test('a friend at the far end of a line joins a group with those that link it', () => {
  const blue = {
    a: 'spearmen B6',
    b: 'spearmen C6',
    c: 'spearmen D6',
    d: 'spearmen A6',
    far: 'spearmen H6',
  };
  const { state } = new Game({ blue, rules: { orders: { groups: true } } });
  const grouping = groupingOf(state, { unit: 'a', to: 'B5' })!;
  expect(grouping.friends.map(({ unit }) => unit.id).sort()).toEqual(['b', 'c', 'd']);
  expect(toggledFollowers(state, grouping, 'c')).toEqual(['b', 'c']);
  expect(groupingOf(state, { unit: 'a', to: 'B5', group: ['c'] })?.order.with).toBeUndefined();
});

test('on a real table an order costs what the umpire’s distance makes it', () => {
  const game = new Game({
    umpired: true,
    rules: {
      counters: [{ ...ORDERS, start: 3 }],
      orders: { counter: 'orders', cost: '1 + (unit.commanderDistance > 4)' },
    },
  });
  const at = (commanderDistance: number) => ({
    unit: 'us',
    stated: { own: { values: { commanderDistance } } },
  });
  expect([2, 6].map((far) => priceOfOrder(game.state, at(far))?.cost)).toEqual([1, 2]);
  expect(game.take({ type: 'order', order: at(6) }).counter('orders', 'us')).toBe(1);
});
