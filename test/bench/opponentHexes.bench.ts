import { gridOf } from '#shared/grid/grid';
import type { GridName } from '#shared/grid/square';
import { BEST_PLAYER } from '#shared/opponent/players';
import { playBatch, type Playtest } from '#shared/playtest/playtest';
import type { Scenario } from '#shared/rules/schema/scenario';
import { veteranWins } from '../opponent/matches';
import { scenarioNamed } from '../support/shipped';
import { announce, hold, percent, show } from './targets';

const GAMES = 200;
const [ROUNDS, BATCH] = [5, 20];

/** The same ground and armies, in the same places by name. */
function mirrorOn(grid: GridName): Scenario {
  const { board: squares, units, ...mirror } = scenarioNamed('mirror');
  const board = { ...squares, grid };
  const turned = units.map((unit) => ({
    ...unit,
    facing: gridOf(board).facingFrom(mirror.sides[unit.side].edge),
  }));
  return { ...mirror, board, units: turned };
}

function holdStrength(): void {
  announce(`The veteran's wins against the recruit in ${GAMES} battles, half on each side`);
  for (const [label, scenario] of [
    ['mirror on hexColumns', mirrorOn('hexColumns')],
    ['mirror on hexRows', mirrorOn('hexRows')],
    ['linden-cross', scenarioNamed('linden-cross')],
  ] as const) {
    const share = veteranWins(scenario, 'recruit', GAMES);
    hold(label, percent(share), 'at least 70%', share >= 0.7);
  }
}

/** The grids take turns, so that other work on the machine falls on all alike. */
function holdCost(): void {
  announce(`Processor time for a battle of mirror between veterans, over ${ROUNDS * BATCH}`);
  const runs = (['squares', 'hexColumns', 'hexRows'] as const).map((grid) => {
    const players: Playtest['players'] = [BEST_PLAYER, BEST_PLAYER];
    const games = (ROUNDS + 1) * BATCH;
    return {
      grid,
      ms: 0,
      playtest: { subject: { scenario: mirrorOn(grid) }, players, games, seed: 1 },
    };
  });
  for (let round = 0; round <= ROUNDS; round++) {
    for (const run of runs) {
      const before = process.cpuUsage();
      playBatch(run.playtest, { first: round * BATCH + 1, last: (round + 1) * BATCH });
      const { user, system } = process.cpuUsage(before);
      // The first round only warms up.
      if (round > 0) run.ms += (user + system) / 1000 / (ROUNDS * BATCH);
    }
  }
  const [squares, ...hexes] = runs;
  show('squares', `${squares.ms.toFixed(0)} ms`);
  for (const { grid, ms } of hexes) {
    const ratio = ms / squares.ms;
    hold(grid, `${ms.toFixed(0)} ms, × ${ratio.toFixed(2)}`, '× 1.5 at most', ratio <= 1.5);
  }
}

const [wanted] = process.argv.slice(2);
if (wanted !== 'cost') holdStrength();
if (wanted !== 'strength') holdCost();
