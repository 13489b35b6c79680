import type { Facing } from '../grid/facing';
import type { Grid } from '../grid/grid';
import { sideLength } from '../grid/layout';
import { SQUARE, type Point } from '../grid/square';
import type { Side } from '../rules/schema/side';
import { translucent } from './colours';
import { GOLD, IVORY, paletteOf } from './palette';
import {
  between,
  circle,
  d,
  group,
  line,
  path,
  polygon,
  text,
  type Drawing,
  type Paint,
  type PathShape,
} from './shapes';
import { AMBER, DANGER, edged } from './signs';

// What marks out a whole square, and so takes its shape from the grid. All are about its centre.

/** Each corner of a square shrunk to `width`, with the points `arm` before and after it. */
function cornersOf(grid: Grid, width: number, arm: number): Record<'from' | 'at' | 'to', Point>[] {
  const scale = width / SQUARE;
  const corners = grid.outline.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  const share = arm / (sideLength(grid) * scale);
  return corners.map((at, i) => ({
    from: between(at, corners.at(i - 1) ?? at, share),
    at,
    to: between(at, corners[(i + 1) % corners.length] ?? at, share),
  }));
}

function roundedOutline(grid: Grid, width: number, radius: number, paint: Paint): PathShape {
  const corners = cornersOf(grid, width, radius * Math.tan(Math.PI / grid.outline.length));
  const sides = corners.map(({ to: start }, i) => {
    const { from, to } = corners[(i + 1) % corners.length] ?? { from: start, to: start };
    const side = d`L${from.x} ${from.y}A${radius} ${radius} 0 0 1 ${to.x} ${to.y}`;
    return i === 0 ? d`M${start.x} ${start.y}` + side : side;
  });
  return path(`${sides.join('')}Z`, paint);
}

function patch(grid: Grid, fill: string, stroke: string, width: number): PathShape {
  return roundedOutline(grid, 92, 9, { fill, stroke, width });
}

function threat(grid: Grid, colour: string): Drawing {
  const corners = cornersOf(grid, 94, 21);
  const brackets = corners.map(
    ({ from, at, to }) => d`M${from.x} ${from.y}L${at.x} ${at.y}L${to.x} ${to.y}`,
  );
  const wash = path(polygon(corners.map(({ at }) => at)), { fill: 'rgba(255,110,60,0.42)' });
  return [wash, ...edged(brackets.join(''), colour, 4)];
}

export const HIGHLIGHTS = {
  move: (grid) => [
    patch(grid, 'rgba(255,255,240,0.3)', 'rgba(255,255,245,0.85)', 1.8),
    circle(0, 0, 6, { fill: IVORY, stroke: 'rgba(40,50,20,0.5)', width: 1.5 }),
  ],
  farMove: (grid) => [
    roundedOutline(grid, 92, 9, {
      fill: 'rgba(255,255,240,0.12)',
      stroke: IVORY,
      width: 1.8,
      dash: [5, 7],
    }),
    circle(0, 0, 6, { stroke: IVORY, width: 2.4 }),
  ],
  enemyZone: (grid) => [
    roundedOutline(grid, 80, 7, {
      fill: 'rgba(150,20,10,0.2)',
      stroke: 'rgba(130,20,10,0.8)',
      width: 3,
      dash: [2, 7],
    }),
  ],
  selected: (grid) => [patch(grid, 'rgba(255,220,100,0.5)', GOLD, 3.5)],
  landing: (grid) => [patch(grid, 'rgba(255,255,255,0.3)', IVORY, 4)],
  fire: (grid) => threat(grid, AMBER),
  melee: (grid) => threat(grid, IVORY),
  blocker: (grid) => [
    patch(grid, 'rgba(40,10,5,0.3)', DANGER, 3.5),
    circle(0, 0, 17, { fill: DANGER, stroke: IVORY, width: 2.5 }),
    line('M-9 0H9', IVORY, 5),
  ],
  hint: (grid) => [
    roundedOutline(grid, 100, 14, { stroke: '#0d4750', width: 8 }),
    roundedOutline(grid, 100, 14, { stroke: '#7df3ff', width: 4.5, dash: [14, 9.5] }),
  ],
  fault: (grid) => [
    roundedOutline(grid, 94, 9, { stroke: IVORY, width: 7 }),
    roundedOutline(grid, 94, 9, { stroke: DANGER, width: 4 }),
    group(grid.shape === 'square' ? { x: -38, y: -38 } : { x: -30, y: -32 }, [
      circle(0, 0, 14, { fill: DANGER, stroke: IVORY, width: 2 }),
      text('!', 0, 0, 21, IVORY),
    ]),
  ],
} satisfies Record<string, (grid: Grid) => Drawing>;

export type Highlight = keyof typeof HIGHLIGHTS;

/** A field of fire, the board's centre section, the sections that a card orders, or a side's zone. */
export type Area = keyof typeof AREAS | Side;

interface AreaStyle {
  wash: string;
  out: number;
  border: Paint;
}

const AREAS = {
  arc: {
    wash: 'rgba(255,222,120,0.2)',
    out: 48.5,
    border: { stroke: '#b85f0a', width: 2.6, dash: [7.5, 5] },
  },
  centre: {
    wash: 'rgba(0,0,0,0)',
    out: 48,
    border: { stroke: 'rgba(40,24,10,0.75)', width: 4, dash: [9, 7] },
  },
  ordered: { wash: 'rgba(255,250,215,0.2)', out: 47.5, border: { stroke: GOLD, width: 5 } },
} satisfies Record<string, AreaStyle>;

/** One side's border is whole and the other's broken, like the rear edges of their bases. */
function zoneStyle(side: Side, colour?: string | null): AreaStyle {
  const { main } = paletteOf(side, colour);
  const border = { stroke: main, width: 4, dash: side === 1 ? [12, 8] : undefined };
  return { wash: translucent(main, 0.23), out: 48, border };
}

/** One square of an area, with a border on the sides where the area ends. */
export function areaDrawing(
  grid: Grid,
  area: Area,
  ends: Facing[],
  colour?: string | null,
): Drawing {
  const { wash, out, border } = typeof area === 'string' ? AREAS[area] : zoneStyle(area, colour);
  const half = sideLength(grid) / 2;
  const top = path(d`M${-half} ${-out}H${half}`, { ...border, butt: true });
  return [
    path(polygon(grid.outline), { fill: wash }),
    ...ends.map((side) => group({ turn: grid.angleOf(side) }, [top])),
  ];
}
