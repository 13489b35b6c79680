import { sideToDecide } from '#shared/battle/history/decisions';
import { act } from '#shared/battle/history/history';
import { placedUnit } from '#shared/battle/movement/ground';
import { viewFor } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { gridOf } from '#shared/grid/grid';
import { hint, playerFor } from '#shared/opponent/players';
import { marchTo } from '#shared/opponent/survey/roles';
import { Appraisal } from '#shared/opponent/veteran/appraisal';
import { DOCTRINES } from '#shared/opponent/veteran/doctrine';
import { Replies } from '#shared/opponent/veteran/reply';
import type { MovementRules } from '#shared/rules/schema/movement';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { Computer } from '#shared/rules/schema/seat';
import { rulesWithSequence, SEQUENCE_KINDS } from '#shared/rules/schema/sequence';
import { byId } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { moving } from '../battle/tableTops';
import { foughtBy, procedureOf } from '../procedures/rules';
import { scenarioNamed } from '../support/shipped';
import { orderOf, Skirmish, type Layout } from '../support/skirmish';
import { contender } from './matches';
import { nextOrder } from './support';

type Change = (ruleset: Ruleset) => void;

const HEXES = { grid: 'hexColumns' } as const;
const BOTH = ['veteran', 'recruit'] as const;
const rulesOf =
  (scenario: string, ...changes: Change[]): Change =>
  (ruleset) => {
    Object.assign(ruleset, scenarioNamed(scenario).ruleset);
    for (const change of changes) change(ruleset);
  };
const onHexes = (layout: Layout, ...changes: Change[]) =>
  new Skirmish({ board: HEXES, rules: rulesOf('linden-cross', ...changes), ...layout });
const inRanks = (layout: Layout, ...changes: Change[]) =>
  new Skirmish({
    board: { grid: 'diagonals' },
    rules: rulesOf('salt-hill', ...changes),
    ...layout,
  });
const prize = (square: string) => [{ name: 'The mill', square, points: 1, holder: null }];

/** Blue's actions from here on, with Red holding, up to Blue's first blow. */
function untilItStrikes(game: Skirmish, player: Computer) {
  const [command, chance] = [playerFor(contender(player)), seededChance(1)];
  const orders = [];
  for (let { battle } = game; battle.state.turn === 1;) {
    const isBlue = sideToDecide(battle.state) === 0;
    const action = isBlue ? command(viewFor(0, battle.state), chance) : { type: 'pass' as const };
    if (action.type === 'order') orders.push({ ...action.order, reason: action.reason });
    battle = unwrap(act(battle, action));
    const { events } = battle.log.at(-1);
    if (events.some(({ type }) => type === 'struck')) return { orders, events };
  }
  return { orders, events: [] };
}

describe('on the march', () => {
  test.each(BOTH)('the %s takes the road that is longer but quicker', (player) => {
    const terrain = { road: 'B8 B7 B6 B5 B4 B3 B2', hill: 'A7 A6 A5 A4 A3 A2' };
    const game = onHexes({ blue: { a: 'line-brigade A8' }, red: { b: 'battery A1' }, terrain });
    expect(nextOrder(game, player).to).toBe('B4');
  });

  test('a march is priced by each unit’s own costs, and by alternate diagonals', () => {
    const blue = { foot: 'line-brigade A8', light: 'light-brigade C8' };
    const wood = 'A7 B7 C7 D7 E7 F7 G7 H7';
    const { state } = onHexes({ blue, red: { b: 'militia H1' }, terrain: { wood } });
    expect(marchTo(state, placedUnit(state, 'foot'), 'A6')).toBe(3);
    expect(marchTo(state, placedUnit(state, 'light'), 'C6')).toBe(2);
    const board = { grid: 'diagonals', alternating: true } as const;
    const open = new Skirmish({ blue: { a: 'spearmen A8' }, red: { b: 'spearmen H1' }, board });
    expect(marchTo(open.state, placedUnit(open.state, 'a'), 'E4')).toBe(6);
  });

  test('the veteran sees an attack that only a cheap road puts in reach', () => {
    const terrain = { road: 'D7 D6 D5 D4' };
    const game = onHexes({ blue: { a: 'guard-brigade D8' }, red: { b: 'battery D3' }, terrain });
    expect(nextOrder(game, 'veteran')).toMatchObject({ to: 'D4', deed: { target: 'b' } });
  });
});

describe('the reply that the veteran fears', () => {
  function replyTo(game: Skirmish): number {
    const unit = placedUnit(game.state, 'a');
    // It does not count on the enemy attacking anyone else.
    const doctrine = { ...DOCTRINES.balanced, elsewhere: 0 };
    return new Replies(new Appraisal(game.state, 0, doctrine), unit).to(unit);
  }
  const under = (red: string, movement: Partial<MovementRules>) =>
    replyTo(
      new Skirmish({
        blue: { a: 'general D6' },
        red: { red },
        rules: moving(movement, { stuckIn: false }),
      }),
    );

  test('keeps to the limits on moving and attacking', () => {
    expect(under('knights D3', {})).toBeGreaterThan(0);
    expect(under('knights D3', { attackLimits: { melee: 1 } })).toBe(0);
    expect(under('field-guns A1', {})).toBe(0);
    expect(under('field-guns B1', { attackLimits: { bombard: 1 } })).toBeGreaterThan(0);
  });

  test('does not come from an enemy that a friend has locked', () => {
    const held = (zoneEffect: 'locks' | 'stops') =>
      replyTo(
        new Skirmish({
          ...{ blue: { a: 'general D6', friend: 'pikemen C3' }, red: { b: 'knights D3' } },
          rules: moving({ zone: 'allRound', zoneEffect }, { stuckIn: false }),
        }),
      );
    expect(held('stops')).toBeGreaterThan(0);
    expect(held('locks')).toBe(0);
  });

  test('counts enemies that are harmless alone and dangerous together', () => {
    const layout = {
      blue: { a: 'guard-brigade D6' },
      red: { b: 'militia C4', c: 'militia D4', d: 'militia E4' },
    };
    expect(replyTo(onHexes(layout, moving({ combine: [] })))).toBe(0);
    expect(replyTo(onHexes(layout))).toBeGreaterThan(0);
  });
});

describe('facing', () => {
  test.each(BOTH)('with none, the %s strikes behind it and does not speak of it', (player) => {
    const game = onHexes({ blue: { a: 'guard-brigade D4' }, red: { b: 'battery D5' } });
    const { deed, reason } = nextOrder(game, player);
    expect(deed).toEqual({ kind: 'melee', target: 'b' });
    expect(reason).toMatch(/^a: stay in D4 and attack b in D5\. /);
    expect(reason).not.toMatch(/rear|flank/);
  });

  test('on hexes it is said as a person would', () => {
    const game = new Skirmish({
      blue: { a: 'knights D4' },
      red: { b: 'field-guns E4 southWest' },
      board: HEXES,
    });
    expect(nextOrder(game, 'veteran').reason).toContain('face north-east and attack b');
  });
});

describe('a combined attack', () => {
  const layout = {
    blue: { a: 'line-brigade C6', b: 'line-brigade D6', c: 'line-brigade E6' },
    red: { foe: 'guard-brigade D4' },
  };

  test.each(BOTH)('the %s moves units up, and then attacks with them all', (player) => {
    const { orders } = untilItStrikes(onHexes(layout), player);
    expect(orders.map(({ deed }) => deed?.kind)).toEqual([undefined, undefined, 'melee']);
    expect(orders[0].reason).toContain('ready to join an attack on foe');
    expect(orders[2].with.toSorted()).toEqual([orders[0].unit, orders[1].unit].sort());
    expect(orders[2].reason).toMatch(/together with \w and \w\./);
  });

  test.each(SEQUENCE_KINDS)('the veteran makes one in %s turns', (kind) => {
    const game = onHexes(layout);
    const scenario = { ...game.battle.opening };
    const ruleset = rulesWithSequence(scenario.ruleset, kind);
    const { sequence } = ruleset;
    if (sequence.kind === 'cards') Object.assign(sequence, { armyPercent: 100, spread: [0] });
    game.battle = unwrap(act(game.battle, { type: 'changeRules', ruleset }));
    game.battle = unwrap(act(game.battle, { type: 'restartTurn', sequence }));
    expect(game.state.sequence.kind).toBe(kind);
    const { events } = untilItStrikes(game, 'veteran');
    expect(events.filter(({ type }) => type === 'joinedAttack')).toHaveLength(2);
  });

  test('alone, the veteran leaves the same enemy be', () => {
    const game = onHexes({ ...layout, blue: { b: layout.blue.b } });
    expect(nextOrder(game, 'veteran').deed).toBeUndefined();
  });

  test('the veteran first sends a unit round to cut off the retreat', () => {
    const blue = { guard: 'guard-brigade D5', horse: 'light-horse G3' };
    const game = onHexes({ blue, red: { foe: 'militia D4' } }, moving({ combine: [] }));
    const { orders } = untilItStrikes(game, 'veteran');
    expect(orders).toMatchObject([
      { unit: 'horse', to: 'D3', reason: expect.stringContaining('cuts off the retreat of foe') },
      { unit: 'guard', reason: expect.stringMatching(/nowhere to fall back|chance of/) },
    ]);
  });
});

describe('among friends, the veteran', () => {
  const front = {
    blue: { a: 'citizen-spears D4', b: 'citizen-spears D7' },
    red: { foe: 'clansmen D1' },
  };
  const counting =
    (count: string): Change =>
    (ruleset) => {
      byId(ruleset.unitTypes, 'citizen-spears').move = 3;
      ruleset.movement.attackLimits = { melee: 0 };
      const when = [{ test: 'neighbours', count, who: 'self', not: false }];
      ruleset.modifiers = [{ ...ruleset.modifiers[0], pool: 'attack', amount: 3, when }];
    };
  const second = (change: Change, board = {}) =>
    nextOrder(
      inRanks({ ...front, board: { grid: 'diagonals', ...board } }, change).order('a'),
      'veteran',
    );

  test('shares a square where that helps, and calls it a hex on hexes', () => {
    expect(second(counting('friendsWith'))).toMatchObject({ to: 'D4' });
    expect(second(counting('friendsWith'), HEXES).reason).toContain('supports a in the same hex');
  });

  test('stands behind or beside a friend, whichever the rules reward', () => {
    expect(second(counting('friendsBehind'))).toMatchObject({
      to: 'D5',
      reason: expect.stringContaining('It supports a.'),
    });
    expect(second(counting('friendsBeside')).to).toMatch(/^[CE]4$/);
  });

  test('puts its commander with the unit that it helps', () => {
    const blue = { spears: 'citizen-spears B4', clan: 'clansmen G4', chief: 'captain E6' };
    const helping = (trait: string) => {
      const game = inRanks(
        { blue, red: { b: 'sworn-guard B2', c: 'sworn-guard G2' } },
        ({ modifiers }) => {
          byId(modifiers, 'commander-attack').when.push({
            test: 'trait',
            trait,
            who: 'self',
            not: false,
          });
        },
      );
      return nextOrder(game.order('spears').order('clan'), 'veteran');
    };
    expect(helping('close-order')).toMatchObject({ to: 'B4' });
    expect(helping('loose-order').reason).toMatch(/to G4 .* It goes with clan/);
  });
});

describe('giving ground', () => {
  const retiring: Change = foughtBy('test', {
    procedures: [procedureOf([{ do: 'apply', effect: '1 SP, Retire', times: 1 }])],
  });
  /** The square chosen by whoever must answer, once `a` has driven `b` back. */
  function chosen(layout: Layout, movement: Partial<MovementRules>, advance: boolean) {
    const rules: Change = (ruleset) => {
      retiring(ruleset);
      moving(movement, { advance })(ruleset);
    };
    const { state } = unwrap(
      act(new Skirmish({ ...layout, rules }).battle, orderOf('a', { melee: 'b' })),
    );
    const view = viewFor(sideToDecide(state), state);
    const [answer, hinted] = [playerFor(contender('veteran'))(view, seededChance(1)), hint(view)];
    expect(hinted).toEqual(answer);
    return state.owed.moves[answer.choice - 1].square;
  }

  test('the veteran falls back to where the enemy can do least', () => {
    const away = (guns: string) =>
      chosen(
        {
          blue: { a: 'trebuchet D5', far: `knights ${guns}` },
          red: { b: 'archers D4' },
          terrain: { river: 'D3' },
        },
        { fallBack: 'chosen' },
        false,
      );
    expect([away('A5'), away('G5')]).toEqual(['E4', 'C4']);
  });

  test('it advances on to an objective, but not into a trap', () => {
    const layout = { blue: { a: 'archers D5' }, red: { b: 'trebuchet D4' } };
    const rules = { advanceByChoice: true };
    expect(chosen({ ...layout, scenario: { objectives: prize('D4') } }, rules, true)).toBe('D4');
    const red = { ...layout.red, c: 'men-at-arms A4', d: 'men-at-arms G4' };
    expect(chosen({ ...layout, red }, rules, true)).toBe('D5');
  });
});

describe('a marked edge', () => {
  const leaving = (side: 0 | 1, points: number, layout: Layout) => {
    const exit = { edges: [side ? 'south' : 'north'], points };
    const sides = [
      { name: 'Blue', edge: 'south' },
      { name: 'Red', edge: 'north' },
    ].map((army, at) => (at === side ? { ...army, exit } : army));
    return onHexes({ ...layout, scenario: { sides } });
  };
  const near = { blue: { a: 'line-brigade A2' }, red: { b: 'militia H8' } };

  test.each(BOTH)('the %s leaves by it only when that scores', (player) => {
    expect(nextOrder(leaving(0, 2, near), player).deed).toEqual({ kind: 'leave' });
    expect(nextOrder(leaving(0, 0, near), player).deed).toBeUndefined();
  });

  test.each(BOTH)('the %s makes for it, away from the enemy', (player) => {
    const game = leaving(0, 2, { ...near, blue: { a: 'line-brigade A6' } });
    expect(nextOrder(game, player)).toMatchObject({
      to: expect.stringMatching(/^[AB]4$/),
      reason: expect.stringMatching(/making for the (north )?edge/),
    });
  });

  test('the veteran bars the enemy’s way to it', () => {
    const layout = { blue: { a: 'militia E6' }, red: { b: 'militia C1' } };
    const { to, reason } = nextOrder(leaving(1, 2, layout), 'veteran');
    const grid = gridOf({ columns: 8, rows: 8, ...HEXES });
    expect(
      grid.distance('C1', to) +
        Math.min(...['B8', 'C8', 'D8'].map((gate) => grid.distance(to, gate))),
    ).toBe(7);
    expect(reason).toContain('bars the way');
  });
});
