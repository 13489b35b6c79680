import { sideToDecide } from '#shared/battle/history/decisions';
import { act, startBattle } from '#shared/battle/history/history';
import { viewFor } from '#shared/battle/view';
import { hint } from '#shared/opponent/players';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { apply, Game, moments, rolling, type Setup } from '../command/game';
import { scenarioNamed } from '../support/shipped';
import { BOTH, decide, distance, goOf, hitting, next } from './commanding';

const stages = (...list: object[]) => ({
  sequence: { kind: 'stages', ...(list.length > 0 && { stages: list }) },
});
const moveThenFight = (fight: object = {}, move: object = {}) =>
  stages(
    ...['first', 'second'].flatMap((who) => [
      { name: 'Move', who, allows: ['move'], ...move },
      { name: 'Fight', who, allows: ['melee', 'shoot', 'bombard'], ...fight },
    ]),
  );
const budget = (start: number, orders: object = {}) => ({
  counters: [{ id: 'orders', name: 'Orders', of: 'side', start, resets: true }],
  orders: { counter: 'orders', ...orders },
});

describe('in stages', () => {
  test('the veteran gives a huge army legal orders to the end of its go, and attacks with it', () => {
    const squares = [...'ABCDEFGHIJKLM'].flatMap((file) => [5, 6, 7, 8].map((row) => file + row));
    const game = hitting({
      blue: Object.fromEntries(squares.map((at) => [at.toLowerCase(), `spearmen ${at}`])),
      red: { them: 'spearmen D3' },
      rules: stages(),
      scenario: { board: { columns: 13, rows: 8, terrain: {} } },
    });
    const orders = goOf(game, 'veteran');
    expect(orders.some(({ deed }) => deed?.target === 'them')).toBe(true);
  });

  test.each(BOTH)('the %s moves for an attack, and then makes it', (player) => {
    const game = hitting({ red: { them: 'spearmen D3' }, rules: stages() });
    const [move, attack] = goOf(game, player);
    expect(move).toMatchObject({ to: 'D4', reason: expect.stringMatching(/attack them.* later/) });
    expect(move.deed).toBeUndefined();
    expect(attack.deed).toEqual({ kind: 'melee', target: 'them' });
  });

  test.each(BOTH)('the %s keeps still for a shot that moving would cost it', (player) => {
    const rules = { ...stages(), movement: { attackLimits: { shoot: 0, melee: 0 } } };
    const orders = goOf(hitting({ blue: { us: 'archers D5' }, rules }), player);
    expect(orders.filter(({ to }) => to)).toEqual([]);
    expect(orders.at(-1).deed).toEqual({ kind: 'shoot', target: 'them' });
  });

  const mismatch = { blue: { us: 'archers D5' }, red: { them: 'men-at-arms D4' } };

  test('the veteran passes rather than make a bad attack, unless it must', () => {
    const fight = (compulsory: string[]) =>
      next(new Game({ ...mismatch, rules: moveThenFight({ compulsory }) }).pass());
    expect(fight([])).toMatchObject({ type: 'pass', reason: 'Nothing more is worth an order.' });
    expect(fight(['melee'])).toMatchObject({
      deed: { kind: 'melee' },
      reason: expect.stringContaining('It must attack in this stage.'),
    });
  });

  test('it does not step on to an objective where it would have to make a ruinous attack', () => {
    const steps = [apply('Attacker: Eliminated', 'attacker.spearmen')];
    const to = (compulsory: string[]) =>
      next(
        new Game({
          red: { them: 'men-at-arms D4' },
          scenario: { objectives: [{ name: 'The mill', square: 'D5', points: 1 }] },
          rules: {
            ...moveThenFight({ compulsory }),
            procedures: [{ id: 'ruin', name: 'Ruin', steps }],
            combat: { melee: 'ruin', shooting: 'ruin', artillery: 'ruin' },
          },
        }),
      ).to;
    expect(to([])).toBe('D5');
    expect(to(['melee'])).not.toBe('D5');
  });

  test('it sends no second unit after a target that the first is sure to destroy', () => {
    const blue = { a: 'spearmen C6', b: 'spearmen E6' };
    const red = { weak: 'spearmen D4 1sp', whole: 'spearmen F4' };
    const orders = goOf(hitting({ blue, red, rules: stages() }));
    expect(orders.flatMap(({ deed }) => deed?.target ?? []).sort()).toEqual(['weak', 'whole']);
  });

  test.each(BOTH)('the %s declares its attacks where they happen at once', (player) => {
    const blue = { a: 'archers C4', b: 'archers E4' };
    const game = hitting({ blue, rules: moveThenFight({ atOnce: true }) }).pass();
    expect(goOf(game, player).map(({ deed }) => deed.kind)).toEqual(['shoot', 'shoot']);
    expect(game.unit('them').startSp - game.unit('them').sp).toBe(2);
  });
});

describe('with few orders, the veteran', () => {
  const blue = { rear: 'spearmen A8', near: 'spearmen H5', killer: 'spearmen C5' };
  const red = { whole: 'spearmen H3', weak: 'spearmen C3 1sp' };
  const ordered = (rules: Setup['rules']) =>
    goOf(hitting({ blue, red, rules })).map(({ unit }) => unit);

  test('gives them to the units that gain most', () => {
    expect(ordered(budget(1))).toEqual(['killer']);
    expect(ordered(budget(2)).sort()).toEqual(['killer', 'near']);
    expect(ordered(budget(3))).toContain('rear');
  });

  test('prefers two cheap attacks to one dear one that is little better', () => {
    const game = hitting({
      blue: { a: 'spearmen A5', b: 'spearmen I5', dear: 'knights E5' },
      red: { x: 'spearmen A4', y: 'spearmen I4', z: 'spearmen E4 4sp' },
      rules: budget(2, { cost: 'if(unit.knights, 2, 1)' }),
    });
    expect(
      goOf(game)
        .map(({ unit }) => unit)
        .sort(),
    ).toEqual(['a', 'b']);
  });

  test.each(BOTH)('keeps back what a later attack will cost, as the %s', (player) => {
    const two = { rear: blue.rear, killer: blue.killer };
    const game = hitting({ blue: two, red, rules: { ...stages(), ...budget(2) } });
    expect(goOf(game, player).map(({ unit }) => unit)).toEqual(['killer', 'killer']);
  });

  test('does the same with the units of a card', () => {
    const cards = [{ id: 'one', name: 'One', units: 1 }];
    const rules = {
      decks: [{ id: 'pack', name: 'Pack', cards }],
      ...moveThenFight({}, { deck: 'pack' }),
    };
    const game = hitting({ blue, red, rules });
    if (game.state.owed) game.draw('One');
    expect(next(game).unit).toBe('killer');
  });

  test('in a chain of tests, starts with the surest order and not the best', () => {
    const chain = (effect: string) =>
      moments([
        'beforeAction',
        'Test',
        [...rolling(), apply(effect, 'score < if(unit.knights, 6, 2)')],
      ]);
    const first = (effect: string) =>
      next(
        hitting({
          blue: { sure: 'spearmen A5', wild: 'knights I5' },
          red: { x: 'spearmen A4', y: 'spearmen I4 1sp' },
          rules: chain(effect),
        }),
      ).unit;
    expect(first('Hold')).toBe('wild');
    expect(first('Hold + End side’s go')).toBe('sure');
  });

  test('gives no idle order where the test itself is a danger', () => {
    const risking = (effect: string) =>
      next(
        hitting({
          blue: { us: 'spearmen A8' },
          red: { them: 'spearmen I1' },
          rules: moments(['beforeAction', 'Test', [...rolling(), apply(effect, 'score <= 3')]]),
        }),
      ).type;
    expect([risking('Hold'), risking('Hold + 2 SP')]).toEqual(['order', 'pass']);
  });

  test.each(BOTH)('moves a line on one order, as the %s', (player) => {
    const line = { a: 'spearmen C8', b: 'spearmen D8', c: 'spearmen E8' };
    const rules = budget(1, { groups: true });
    const order = next(hitting({ blue: line, red: { x: 'spearmen D1' }, rules }), player);
    expect([order.unit, ...order.with].sort()).toEqual(['a', 'b', 'c']);
    expect(order.reason).toMatch(/face north, together with \w and \w\./);
  });

  test('keeps its commander near enough to make orders cheap', () => {
    const to = (cost: string) => {
      const game = hitting({
        blue: { chief: 'general E8', a: 'spearmen A6', b: 'spearmen A7' },
        red: { x: 'spearmen I1' },
        rules: budget(9, { cost }),
      });
      return next(game.order('a').order('b')).to ?? 'E8';
    };
    expect(distance(to('if(unit.commanderDistance > 3, 3, 1)'), 'A6')).toBeLessThanOrEqual(3);
    expect(distance(to('1'), 'A6')).toBeGreaterThan(3);
  });
});

describe('after a good test', () => {
  const granting = (effect: string, when?: string) =>
    moments(['beforeAction', 'Test', [apply(effect, when)]]);

  test.each(BOTH)(
    'the %s makes its extra moves before any other order, and then attacks',
    (player) => {
      const game = hitting({
        blue: { us: 'spearmen D8', slow: 'pikemen I8' },
        red: { them: 'trebuchet D2' },
        rules: granting('2 extra moves', 'unit.spearmen'),
      });
      const orders = goOf(game.order('us', { to: 'D6' }), player);
      expect(orders.map(({ unit }) => unit)).toEqual(['us', 'us', 'slow']);
      expect(orders[1].deed).toEqual({ kind: 'melee', target: 'them' });
    },
  );

  test('the veteran steps into the enemy’s reach only if an extra move would carry it on to attack', () => {
    const gap = (effect: string) => {
      const setup = { blue: { us: 'spearmen D8' }, red: { them: 'spearmen D3 1sp' } };
      return distance(next(hitting({ ...setup, rules: granting(effect) })).to, 'D3');
    };
    expect([gap('"Onward"'), gap('1 extra move')]).toEqual([4, 3]);
  });

  test.each(BOTH)('the %s attacks again while it may', (player) => {
    const game = hitting({
      red: { them: 'spearmen D5 3sp' },
      rules: { ...granting('Act again'), victory: { breakPercent: 100 } },
    });
    expect(goOf(game, player).map(({ deed }) => deed.kind)).toEqual(['melee', 'melee', 'melee']);
  });
});

describe('with a hand of cards', () => {
  const holding = (cards: object[], setup: Setup = {}) =>
    hitting({
      blue: { left: 'spearmen A8', right: 'spearmen I5' },
      red: { them: 'spearmen I3' },
      ...setup,
      rules: {
        decks: [{ id: 'hand', name: 'Hand', hand: cards.length, of: 'side', cards }],
        ...moveThenFight({}, { deck: 'hand' }),
        ...setup.rules,
      },
    });
  const card = (name: string, more: object) => ({ id: name.toLowerCase(), name, ...more });
  const wings = [card('Left', { sections: ['left'] }), card('Right', { sections: ['right'] })];

  test.each(BOTH)('the %s plays the one for the wing that can fight', (player) => {
    expect(next(holding(wings), player).answer).toBe('Right');
    const blue = { left: 'spearmen A5', right: 'spearmen I8' };
    expect(next(holding(wings, { blue, red: { them: 'spearmen A3' } }), player).answer).toBe(
      'Left',
    );
  });

  test('the veteran weighs what a card does, and keeps a big one that it has no use for', () => {
    const cards = [
      card('Few', { units: 1 }),
      card('Bolt', { units: 1, effect: 'One enemy unit: 2 SP' }),
    ];
    expect(next(holding(cards)).answer).toBe('Bolt');
    const line = Object.fromEntries([...'ABCDE'].map((column) => [column, `spearmen ${column}8`]));
    const sizes = [card('All', {}), card('One', { units: 1 })];
    const game = holding(sizes, {
      blue: { ...line, right: 'spearmen I5' },
      rules: budget(1, { actions: ['move'] }),
    });
    expect(next(game).answer).toBe('One');
  });

  test('a hint names the same card', () => {
    const { state } = holding(wings);
    expect(hint(viewFor(0, state))).toEqual(decide(state));
  });

  test('no decision depends on the cards that the enemy holds', () => {
    let battle = startBattle({ ...scenarioNamed('orchard-corner'), turnLimit: 3 }, 1);
    const ids = battle.state.ruleset.decks[0].cards.map(({ id }) => id);
    let plays = 0;
    for (let { state } = battle; !state.verdict; { state } = battle) {
      const hands = Object.entries(state.hands).map(([key, cards]) => [
        key,
        key.endsWith(` ${sideToDecide(state)}`)
          ? cards
          : cards.map((id) => ids[(ids.indexOf(id) + 1) % ids.length]),
      ]);
      const swapped = { ...state, hands: Object.fromEntries(hands) };
      expect(swapped.hands).not.toEqual(state.hands);
      for (const player of BOTH) expect(decide(swapped, player)).toEqual(decide(state, player));
      plays += Number(state.owed?.hand !== undefined);
      battle = unwrap(act(battle, decide(state)));
    }
    expect(plays).toBe(6);
  });
});

describe('allowing for moments', () => {
  const pair = {
    blue: { us: 'spearmen E6' },
    red: { archers: 'archers D4', crossbowmen: 'crossbowmen F4' },
  };
  const targetOf = (setup: Setup) => next(hitting(setup)).deed?.target;

  test('the veteran charges the unit that has no closing fire', () => {
    const firing = (type: string) =>
      targetOf({
        ...pair,
        rules: moments(['charged', 'Closing fire', [apply('Shoot', `unit.${type}`)]]),
      });
    expect([firing('archers'), firing('crossbowmen')]).toEqual(['crossbowmen', 'archers']);
  });

  test('it strikes the unit that a break test would finish', () => {
    const brittle = (type: string) =>
      targetOf({
        ...pair,
        rules: moments([
          'afterLoss',
          'Break test',
          [...rolling(), apply('Eliminated', `score <= 3 and unit.${type}`)],
        ]),
      });
    expect([brittle('archers'), brittle('crossbowmen')]).toEqual(['archers', 'crossbowmen']);
  });

  test.each(BOTH)('the %s rallies by a procedure only if that is likely to help', (player) => {
    const rallying = (...steps: object[]) =>
      next(
        hitting({
          blue: { us: 'spearmen A8' },
          red: { them: 'spearmen I1' },
          rules: moments(['rally', 'Rally', [...rolling(), ...steps]]),
        }).take({ type: 'amend', unit: 'us', changes: { sp: 5 } }),
        player,
      ).deed?.kind;
    expect(rallying(apply('Regain 1 SP', 'score >= 3'))).toBe('rally');
    expect(rallying(apply('Regain 1 SP', 'score = 6'), apply('1 SP', 'score < 4'))).toBeUndefined();
  });

  test('charged, it shoots where that does more than the charge, and otherwise retires', () => {
    const choosing = (melee: string) => {
      const choice = moments(['charged', 'Stand', [apply('Shoot or Retire')]]);
      const procedures = [
        ...choice.procedures,
        { id: 'blow', name: 'Blow', steps: [apply(melee)] },
        { id: 'shot', name: 'Shot', steps: [apply('2 SP')] },
      ];
      const combat = { melee: 'blow', shooting: 'shot', artillery: 'shot' };
      const game = new Game({
        red: { them: 'archers D4' },
        rules: { ...choice, procedures, combat },
      });
      return next(game.order('us', { to: 'D5', melee: 'them' })).answer;
    };
    expect([choosing('1 SP'), choosing('4 SP')]).toEqual(['Shoot', 'Retire']);
  });

  test('it takes a marker that is no harm over one that is, and a helpful one over both', () => {
    const marker = (name: string) => ({
      id: name.toLowerCase(),
      name,
      symbol: name[0],
      clears: 'never',
    });
    const when = [{ test: 'marker', marker: 'roused', who: 'self' }];
    const rules = {
      markers: [marker('Seen'), marker('Roused')],
      modifiers: [{ id: 'roused', label: 'Roused', pool: 'attack', amount: 2, when }],
    };
    const choosing = (options: string) => {
      const choice = moments(['turnStart unit', 'Omen', [apply(options)], { side: 0 }]);
      return next(new Game({ rules: { ...rules, ...choice } })).answer;
    };
    expect(choosing('Disordered or Seen')).toBe('Seen');
    expect(choosing('Seen or Roused')).toBe('Roused');
  });
});
