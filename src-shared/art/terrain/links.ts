import { FACINGS, type Facing, opposite } from '../../grid/facing';
import type { Point } from '../../grid/square';
import type { TerrainLook } from '../../rules/schema/looks';
import type { Ground } from '../scene';
import { beside, lookAt } from './cells';

export const WATER: readonly TerrainLook[] = ['river', 'bridge', 'ford'];
export const BUILT_UP: readonly TerrainLook[] = ['village', 'ruins', 'domes'];
const STREETS: readonly TerrainLook[] = ['road', ...BUILT_UP];
export const PAVED: readonly TerrainLook[] = [...STREETS, 'bridge', 'ford'];

const UP_AND_DOWN: Facing[] = ['north', 'south'];
const ACROSS: Facing[] = ['east', 'west'];

export function isWater(ground: Ground, cell: Point): boolean {
  return WATER.includes(lookAt(ground, cell) ?? 'open');
}

function isCrossing(look: TerrainLook | null): boolean {
  return look === 'bridge' || look === 'ford';
}

/** The two ends of a bridge or ford: across the river, or failing that along the road. */
export function crossingEnds(ground: Ground, cell: Point): Facing[] {
  const fit = (ends: Facing[]): number =>
    ends.reduce((score, way) => {
      const look = lookAt(ground, beside(cell, way));
      return score + (look === 'river' ? -3 : Number(STREETS.includes(look ?? 'open')));
    }, 0);
  return fit(ACROSS) > fit(UP_AND_DOWN) ? ACROSS : UP_AND_DOWN;
}

/** A loose end leaves by the board's edge, straight on if it can. One that skirts the edge stays. */
function runningOff(ground: Ground, cell: Point, links: Facing[]): Facing[] {
  if (links.length > 1) return links;
  const exits = FACINGS.filter((way) => lookAt(ground, beside(cell, way)) === null);
  const exit = exits.find((way) => links.includes(opposite(way))) ?? exits[0];
  return exit ? [...links, exit] : links;
}

/** The sides of a square through which its water flows. */
export function riverLinks(ground: Ground, cell: Point): Facing[] {
  const links = FACINGS.filter((way) => isWater(ground, beside(cell, way)));
  if (isCrossing(lookAt(ground, cell)) && links.length < 2) {
    const ends = crossingEnds(ground, cell);
    return FACINGS.filter((way) => !ends.includes(way) || links.includes(way));
  }
  return runningOff(ground, cell, links);
}

/** The sides of a square through which its road or street leaves. */
export function roadLinks(ground: Ground, cell: Point): Facing[] {
  const look = lookAt(ground, cell);
  if (isCrossing(look)) return crossingEnds(ground, cell);
  const links = FACINGS.filter((way) => {
    const next = beside(cell, way);
    const there = lookAt(ground, next);
    if (isCrossing(there)) return crossingEnds(ground, next).includes(way);
    return STREETS.includes(there ?? 'open');
  });
  return look === 'road' ? runningOff(ground, cell, links) : links;
}
