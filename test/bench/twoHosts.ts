import { gridOf } from '#shared/grid/grid';
import { squareAt, type GridName } from '#shared/grid/square';
import type { Scenario } from '#shared/rules/schema/scenario';
import { SIDES } from '#shared/rules/schema/side';
import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { scenarioNamed } from '../support/shipped';

const SIZE = { columns: 24, rows: 24 };
const TYPES = ['line-infantry', 'riflemen', 'cavalry', 'line-infantry', 'field-guns'];
const SCENERY = ['wood', 'hill', 'village', 'marsh'];

/** 160 units on a 24 × 24 board with scenery on every seventh square, too strong to be broken. */
export function twoHosts(grid?: GridName): Scenario {
  const mirror = scenarioNamed('mirror');
  const units = SIDES.flatMap((side) =>
    Array.from({ length: 80 }, (_, index) => {
      const [x, rank] = [2 + (index % 20), Math.floor(index / 20)];
      const at = squareAt(SIZE, x, side === 0 ? 14 + rank : 9 - rank);
      const facing = gridOf({ ...SIZE, grid }).facingFrom(side === 0 ? 'south' : 'north');
      const name = `Regiment ${80 * side + index + 1}`;
      return { id: `unit-${side}-${index}`, name, side, type: TYPES[x % 5], at, facing };
    }),
  );
  const terrain = gridOf(SIZE)
    .all.filter((square, index) => index % 7 === 0 && !units.some(({ at }) => at === square))
    .map((square, index) => [square, SCENERY[index % SCENERY.length]]);
  const { ruleset } = mirror;
  return unwrap(
    checkScenario({
      ...mirror,
      sides: mirror.sides.map((side) => ({ ...side, zone: [] })),
      turnLimit: 99,
      board: { ...SIZE, grid, terrain: Object.fromEntries(terrain) },
      objectives: [],
      units,
      ruleset: { ...ruleset, unitTypes: ruleset.unitTypes.map((type) => ({ ...type, sp: 40 })) },
    }),
  );
}
