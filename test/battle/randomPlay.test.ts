import { expect, test } from 'vitest';
import { isClosedTo, placedUnits } from '#shared/battle/movement/ground';
import type { Situation } from '#shared/battle/state/state';
import { gridOf } from '#shared/grid/grid';
import type { Player } from '#shared/opponent/player';
import { random } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import type { Scenario } from '#shared/rules/schema/scenario';
import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { scenarioNamed } from '../support/shipped';
import { sweepSeeds } from '../support/sweep';

function faultsIn(view: Situation): string[] {
  const units = Object.values(view.units);
  const placed = units.flatMap(({ at }) => at ?? []);
  const faults = {
    stacked: new Set(placed).size < placed.length,
    offBoard: placed.some((at) => !gridOf(view.board).has(at)),
    closedGround: placedUnits(view).some((unit) => isClosedTo(view, unit, unit.at)),
    strength: units.some(({ sp, startSp, at }) => sp < 0 || sp > startSp || (sp === 0) !== !at),
    markedTwice: units.some(({ markers }) => new Set(markers).size < markers.length),
    overTime: view.turn > view.setting.turnLimit,
    stalePlot: view.plots.some(
      ({ turn, source }) =>
        turn <= view.turn || (source.kind === 'gun' && view.units[source.unit]?.at !== source.at),
    ),
  };
  return Object.entries(faults).flatMap(([fault, found]) => (found ? fault : []));
}

/** Every switch thrown, harsher effects, and off-board fire on the crossroads. */
function variant(): Scenario {
  const scenario = scenarioNamed('mirror');
  const { ruleset } = scenario;
  ruleset.switches = { blocked: { penalty: 'loss' }, stuckIn: false, advance: true };
  ruleset.sequence = { kind: 'side', rollEveryTurn: true };
  for (const table of ruleset.tables) {
    if (table.mechanic !== 'groups') continue;
    table.rows = [
      { target: 18, effects: [{ kind: 'exchange' }] },
      {
        target: 12,
        effects: [
          { kind: 'loss', sp: 3 },
          { kind: 'retreat', squares: 2 },
        ],
      },
      { target: 6, effects: [{ kind: 'retire', squares: 3 }] },
    ];
  }
  scenario.offBoardFire = [1, 2, 3, 4].flatMap((turn) =>
    ([0, 1] as const).map((side) => ({ side, turn, square: 'E7', dice: 6 })),
  );
  return unwrap(checkScenario(scenario));
}

test.each([
  ['first-clash', () => scenarioNamed('first-clash')],
  ['river-crossing', () => scenarioNamed('river-crossing')],
  ['mirror', () => scenarioNamed('mirror')],
  ['a variant of the rules', variant],
])('random players finish battles of %s with no dead end or illegal state', (_name, make) => {
  const scenario = make();
  const mostActions = scenario.turnLimit * (scenario.units.length + 2);
  let fights = 0;
  const seeds = sweepSeeds(6);
  for (const seed of seeds) {
    let actions = 0;
    const watched: Player = (view, chance) => {
      const faults = [...faultsIn(view), ...(++actions > mostActions ? ['endless'] : [])];
      if (faults.length > 0) throw new Error(`Seed ${seed}, turn ${view.turn}: ${faults.join()}`);
      return random(view, chance);
    };
    const { state, combats } = playBattle({ scenario, seed, players: [watched, watched] });
    expect(faultsIn({ ...state, plots: [] })).toEqual([]);
    fights += combats.melee + combats.shooting;
  }
  expect(fights / seeds.length).toBeGreaterThan(4);
});

const match = {
  scenario: scenarioNamed('river-crossing'),
  seed: 5,
  players: [random, random],
} as const;

test('a seed gives one battle, with or without its log, and another seed another', () => {
  const [bare, logged] = [playBattle(match), playBattle({ ...match, keepLog: true })];
  expect(bare.battle).toBeNull();
  expect(logged.battle?.state).toEqual(bare.state);
  expect(playBattle({ ...match, seed: 6 }).state.units).not.toEqual(bare.state.units);
});

test('a player is handed only its own side’s view', () => {
  const seen = new Set<string>();
  const spy =
    (side: number): Player =>
    (view, chance) => {
      if ('generator' in view) seen.add('the generator');
      for (const plot of view.plots) seen.add(`side ${side} saw side ${plot.side}’s plot`);
      return random(view, chance);
    };
  playBattle({ ...match, players: [spy(0), spy(1)] });
  expect([...seen].sort()).toEqual(['side 0 saw side 0’s plot', 'side 1 saw side 1’s plot']);
});
