import { FACINGS, type Facing, HEADINGS, leftOf, rightOf } from '../../grid/facing';
import type { Point } from '../../grid/square';
import type { TerrainLook } from '../../rules/schema/looks';
import { wobble } from '../noise';
import type { Ground } from '../scene';
import { SQUARE, between, d } from '../shapes';
import { beside, lookAt } from './cells';

/** A corner of the grid on a patch's edge, and the way from there into the patch. */
export interface Corner extends Point {
  inward: Point;
}

function cornerOf(cell: Point, side: Facing, nextSide: Facing): Corner {
  const [out, along, next] = [HEADINGS[side], HEADINGS[rightOf(side)], HEADINGS[nextSide]];
  return {
    x: cell.x + (1 + out.x + along.x) / 2,
    y: cell.y + (1 + out.y + along.y) / 2,
    inward: { x: 0 - Math.sign(out.x + next.x), y: 0 - Math.sign(out.y + next.y) },
  };
}

/**
 * The edge of each patch of a look, and of each hole in one. A patch that meets the board's edge
 * carries on for `overrun` squares beyond it.
 */
export function patchEdges(ground: Ground, look: TerrainLook, overrun: number = 1): Corner[][] {
  const inside = ({ x, y }: Point): boolean => {
    const nearest = {
      x: Math.max(0, Math.min(ground.columns - 1, x)),
      y: Math.max(0, Math.min(ground.rows - 1, y)),
    };
    const beyond = Math.max(Math.abs(nearest.x - x), Math.abs(nearest.y - y));
    return beyond <= overrun && lookAt(ground, nearest) === look;
  };
  const walked = new Set<string>();

  // Walks with the patch on the right hand, so that a hole winds the other way and stays empty.
  const walk = (cell: Point, side: Facing): Corner[] => {
    const corners: Corner[] = [];
    while (!walked.has(`${cell.x} ${cell.y} ${side}`)) {
      walked.add(`${cell.x} ${cell.y} ${side}`);
      const ahead = beside(cell, rightOf(side));
      const across = beside(ahead, side);
      let next: [Point, Facing] = [cell, rightOf(side)];
      if (inside(ahead)) next = inside(across) ? [across, leftOf(side)] : [ahead, side];
      corners.push(cornerOf(cell, side, next[1]));
      [cell, side] = next;
    }
    return corners;
  };

  const edges: Corner[][] = [];
  for (let y = -overrun; y < ground.rows + overrun; y++) {
    for (let x = -overrun; x < ground.columns + overrun; x++) {
      if (!inside({ x, y })) continue;
      const open = FACINGS.filter((side) => !inside(beside({ x, y }, side)));
      edges.push(...open.map((side) => walk({ x, y }, side)));
    }
  }
  return edges.filter((corners) => corners.length > 0);
}

/** Path data for a smooth line `inset` within the edges. A `bend` of 0.5 is the roundest. */
export function contour(edges: Corner[][], inset: number, rough: number, bend: number): string {
  // Neighbouring insets drift alike, but not in step, as contours do on a map.
  const drift = (corner: Corner, salt: number): number =>
    wobble(corner, salt, rough) + (wobble(corner, salt + 2, rough) * inset) / 36;
  const loops = edges.map((corners) => {
    const points = corners.map((corner) => ({
      x: corner.x * SQUARE + corner.inward.x * inset + drift(corner, 1),
      y: corner.y * SQUARE + corner.inward.y * inset + drift(corner, 2),
    }));
    return points.map((point, i) => {
      const from = between(point, points.at(i - 1) ?? point, bend);
      const to = between(point, points[(i + 1) % points.length] ?? point, bend);
      return (i === 0 ? 'M' : 'L') + d`${from.x} ${from.y}Q${point.x} ${point.y} ${to.x} ${to.y}`;
    });
  });
  return loops.map((curves) => `${curves.join('')}Z`).join('');
}
