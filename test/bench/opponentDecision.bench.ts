import { gridOf } from '#shared/grid/grid';
import { addressOf, squareAt } from '#shared/grid/square';
import type { Player } from '#shared/opponent/player';
import { BEST_PLAYER, playerFor } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import type { Scenario } from '#shared/rules/schema/scenario';
import { SIDES } from '#shared/rules/schema/side';
import { checkScenario } from '#shared/rules/validate/scenario';
import { sum } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { scenarioNamed } from '../support/shipped';
import { announce, hold, show } from './targets';

const SIZE = { columns: 25, rows: 14 };
const FRONT = ['line-infantry', 'riflemen', 'line-infantry', 'field-guns', 'cavalry'];
const REAR = ['cavalry', 'line-infantry', 'general', 'riflemen', 'howitzers'];
const SCENERY = ['wood', 'hill', 'village', 'marsh'];

/** Two ranks of 25 a side, with scenery on every seventh square between them. */
function grandBattle(): Scenario {
  const between = gridOf(SIZE).all.filter((square) => Math.abs(addressOf(square).row - 6.5) < 3);
  const terrain = between
    .filter((_, index) => index % 7 === 0)
    .map((square, index) => [square, SCENERY[index % SCENERY.length]]);
  const units = SIDES.flatMap((side) =>
    Array.from({ length: 50 }, (_, index) => {
      const [x, rank] = [index % 25, Math.floor(index / 25)];
      const id = `unit-${side}-${index}`;
      const at = squareAt(SIZE, x, side === 0 ? 11 + rank : 2 - rank);
      const type = (rank === 0 ? FRONT : REAR)[x % 5];
      return { id, name: id, side, type, at, facing: side === 0 ? 'north' : 'south' };
    }),
  );
  return unwrap(
    checkScenario({
      ...scenarioNamed('mirror'),
      board: { ...SIZE, terrain: Object.fromEntries(terrain) },
      objectives: ['D7', 'M7', 'V8'].map((square) => ({ name: square, square, points: 1 })),
      units,
    }),
  );
}

const times: number[] = [];
const veteran = playerFor(BEST_PLAYER);
const timed: Player = (view, chance) => {
  const start = performance.now();
  const action = veteran(view, chance);
  times.push(performance.now() - start);
  return action;
};

// There is no warm-up: the first decisions pay for compiling and for working out the odds.
const scenario = grandBattle();
for (const seed of [1, 2, 3]) playBattle({ scenario, seed, players: [timed, timed] });

times.sort((a, b) => b - a);
const [slowest = NaN] = times;
announce(`${times.length} of the veteran's decisions, in three battles of 50 units a side`);
show('Mean', `${(sum(times) / times.length).toFixed(1)} ms`);
show('99 in 100 within', `${times[Math.floor(times.length / 100)]?.toFixed(1)} ms`);
hold('Slowest', `${slowest.toFixed(1)} ms`, 'under 100 ms', slowest < 100);
