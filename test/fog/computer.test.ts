import { unitAt } from '#shared/battle/movement/ground';
import { viewFor } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { deploy } from '#shared/generate/deploy';
import { gridOf } from '#shared/grid/grid';
import { springsAmbush } from '#shared/opponent/fog/ambush';
import { keepingSecrets } from '#shared/opponent/fog/inFog';
import { playerFor } from '#shared/opponent/players';
import { roleOf } from '#shared/opponent/survey/roles';
import { playBattle } from '#shared/playtest/playBattle';
import { checkScenario } from '#shared/rules/validate/scenario';
import { describe, expect, test } from 'vitest';
import { Game, type Setup } from '../command/game';
import { dummyAt, scenarioOf, wooded } from './scenarios';

describe.each(['recruit', 'veteran'])('in fog, the %s', (name) => {
  const player = playerFor({ player: name, temperament: 'balanced' });
  /** Red is the computer, and Blue never stirs. */
  const eventsOf = (setup: Setup, seed = 1) =>
    playBattle({
      scenario: scenarioOf(setup),
      seed,
      players: [() => ({ type: 'pass' }), player],
      keepLog: true,
    }).battle.log.flatMap(({ events }) => events);

  test('finds an enemy hidden in at least four of five woods', () => {
    const woods = ['A7', 'E6', 'I8', 'B3', 'H4'];
    const found = woods.filter((at) =>
      eventsOf({
        blue: { lurker: `archers ${at} hidden` },
        red: { a: 'spearmen D1', b: 'spearmen F1' },
        scenario: { board: wooded(...woods), turnLimit: 14 },
      }).some(({ type }) => type === 'revealed'),
    );
    expect(found.length).toBeGreaterThanOrEqual(4);
  });

  test('lies in wait until it has a blow to strike', () => {
    const orderWith = (us: string) => {
      const game = new Game({
        blue: { us },
        red: { lurker: 'knights E1 hidden' },
        scenario: { board: wooded('E1') },
      }).pass();
      return player(viewFor(1, game.state), seededChance(1)).order;
    };
    expect(orderWith('archers E8')).toEqual({ unit: 'lurker' });
    expect(orderWith('archers E3 south').deed).toEqual({ kind: 'melee', target: 'us' });
  });

  test('tells a dummy that stays put to hold, as it would a unit', () => {
    const board = { columns: 9, rows: 8, terrain: { B1: 'river', A2: 'river' } };
    const events = eventsOf({
      blue: { us: 'spearmen I8' },
      red: { fort: 'spearmen I1' },
      scenario: { board, dummies: [dummyAt('A1')], turnLimit: 1 },
    });
    const own = events.filter(({ unit }) => unit === 'blank-1').map(({ type }) => type);
    expect(own).toContain('activated');
  });

  test('advances a dummy, but neither into view nor on to an objective', () => {
    const objectives = [{ name: 'Hill', square: 'C4', points: 1 }];
    const events = eventsOf({
      blue: { us: 'spearmen C8' },
      red: { fort: 'spearmen I1 hidden' },
      scenario: { dummies: [dummyAt('C1')], objectives, turnLimit: 3 },
    });
    const own = events.filter(({ unit }) => unit === 'blank-1').map(({ type }) => type);
    expect([own.includes('moved'), own.includes('revealed')]).toEqual([true, false]);
  });
});

test('a hidden unit that is running short of time comes forward, unless it was told to hold', () => {
  const springs = (to: string, standingOrder?: string) => {
    const { state } = new Game({
      blue: { us: 'spearmen E8' },
      red: { lurker: 'spearmen E2 hidden' },
      scenario: {
        objectives: [{ name: 'Camp', square: 'D8', points: 1, holder: 0 }],
        sides: [
          { name: 'Blue', edge: 'south' },
          { name: 'Red', edge: 'north', standingOrder },
        ],
        turnLimit: 2,
      },
    });
    return springsAmbush(viewFor(1, state), state.units.lurker, { unit: 'lurker', to });
  };
  expect([springs('E3'), springs('E1'), springs('E3', 'hold')]).toEqual([true, false, false]);
});

test('a dummy is deployed out of sight, though the front of its zone is nearer the enemy', () => {
  const sides = [
    { name: 'Blue', edge: 'south', zone: ['E5', 'E8'] },
    { name: 'Red', edge: 'north' },
  ];
  const scenario = scenarioOf({
    blue: { us: 'spearmen A8' },
    red: { them: 'archers E3' },
    scenario: { sides, dummies: [dummyAt('E8', 0)] },
  });
  expect(deploy(scenario, 0, seededChance(1)).dummies[0].at).toBe('E8');
});

test('an enemy’s blank base is feared alike, whether or not a dummy was the first to be looked at', () => {
  const { state } = new Game({
    blue: { us: 'spearmen E8' },
    red: { them: 'spearmen E1 blank' },
    scenario: { dummies: [dummyAt('A8', 0)] },
  });
  const view = viewFor(0, state);
  roleOf(view, unitAt(view, 'A8'));
  expect(roleOf(view, unitAt(view, 'E1')).attacks).not.toEqual([]);
});

test('the computer gives no reason that names a concealed friend', () => {
  const game = new Game({ red: { them: 'spearmen D2', lurker: 'archers A1 hidden' } }).pass();
  const told = (reason: string) =>
    keepingSecrets(viewFor(1, game.state), { type: 'order', order: { unit: 'them' }, reason })
      .reason;
  expect([told('It backs lurker.'), told('It backs off.')]).toEqual([undefined, 'It backs off.']);
});

test('deploying moves blank bases and dummies, and takes no notice of a hidden enemy', () => {
  const zone = gridOf(wooded()).all.filter((square) => /[78]/.test(square));
  const sides = [
    { name: 'Blue', edge: 'south', zone },
    { name: 'Red', edge: 'north' },
  ];
  const [one, other] = ['A1', 'I1'].map((at) =>
    deploy(
      scenarioOf({
        blue: { us: 'spearmen A8 blank' },
        red: { them: `archers ${at} hidden` },
        scenario: { sides, dummies: [dummyAt('B8', 0)] },
      }),
      0,
      seededChance(1),
    ),
  );
  expect([one.units[0], one.dummies]).toEqual([other.units[0], other.dummies]);
  expect([one.units[0].at[1], one.dummies[0].at[1], checkScenario(one).ok]).toEqual([
    '7',
    '7',
    true,
  ]);
});
