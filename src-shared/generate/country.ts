import type { Chance } from '../dice/generator';
import { gridOf } from '../grid/grid';
import { mirrored, rowsOf } from '../grid/layout';
import type { GridSize, Square } from '../grid/square';
import type { TerrainLook } from '../rules/schema/looks';
import type { Ruleset, Terrain } from '../rules/schema/ruleset';
import type { Plan } from './plan';

/** Terrain ids by square. */
type Painting = Record<Square, string>;

/** These belong to a line across the board, and make no sense as a patch. */
const LINEAR: TerrainLook[] = ['road', 'river', 'bridge', 'ford'];

function paintPatches(size: GridSize, kinds: Terrain[], chance: Chance): Painting {
  const painting: Painting = {};
  if (kinds.length === 0) return painting;
  // Ground that is worth fighting for comes up more often than ground that is only in the way.
  const lots = kinds.flatMap((kind) => (kind.blocksSight ? [kind, kind, kind] : [kind]));
  const grid = gridOf(size);
  const half = rowsOf(size)
    .slice(0, (size.rows + 1) / 2)
    .flat();
  for (let patches = 3 + chance.die(3); patches > 0; patches--) {
    const kind = chance.pick(lots);
    const extent = kind.cover > 1 ? 1 : chance.die(3);
    const centre = chance.pick(half);
    // Each side gets a patch of the same kind in about the same place, but not of the same shape.
    for (const start of [centre, mirrored(size, centre)]) {
      let square = start;
      for (let painted = 0; painted < extent; painted++) {
        painting[square] = kind.id;
        square = grid.step(square, chance.pick(grid.sides)) ?? square;
      }
    }
  }
  return painting;
}

/** Patches of the ruleset's terrain, often roads and sometimes a river, alike for both sides. */
export function paintCountry(
  { terrain: [, ...kinds] }: Ruleset,
  { size, river: course, crossings, roads }: Plan,
  chance: Chance,
): Painting {
  const looking = (look: TerrainLook): Terrain | undefined => kinds.find((k) => k.look === look);
  const [road, river, bridge, ford] = LINEAR.map(looking);
  const patches = kinds.filter(({ look }) => !LINEAR.includes(look));
  const painting = paintPatches(size, patches, chance);
  const way = road && chance.die(3) > 1 ? roads() : [];
  if (road) for (const square of way) painting[square] = road.id;

  const [dry, wet] = [bridge ?? ford, ford ?? bridge];
  if (river && dry && wet && chance.die(5) === 1) {
    for (const square of course) {
      painting[square] = (way.includes(square) ? dry : crossings.includes(square) ? wet : river).id;
    }
  }
  return painting;
}
