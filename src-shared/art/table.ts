import { gridOf } from '../grid/grid';
import { rulersOf, type RulerMark } from '../grid/layout';
import { SQUARE, type GridSize, type Point, type Square } from '../grid/square';
import { lengthOf } from '../util/lengths';
import { count } from '../util/lists';
import { noise } from './noise';
import { picturedGround, rulingOverPictures } from './pictures';
import type { Ground } from './scene';
import { d, group, line, path, polygon, rect, text, type Box, type Drawing } from './shapes';
import { crossings, houses, works, yards } from './terrain/buildings';
import { hills, marshes, meadow, trees, tufts, woodFloors } from './terrain/country';
import { floors, walls } from './terrain/dungeon';
import { craters, domes, pavements, ruins } from './terrain/modern';
import { rivers, roads } from './terrain/ways';
import { tilingOf } from './tilings/tilings';

/** The playing surface, grown by `margin` all round. */
export function surfaceBox(size: GridSize, margin: number = 0): Box {
  const { extent } = gridOf(size);
  const [width, height] = [extent.width + 2 * margin, extent.height + 2 * margin];
  return { x: 0 - margin, y: 0 - margin, width, height };
}

/** The playing surface, measured in widths of a square. */
export function boxInSquares(size: GridSize): Box {
  const { width, height } = gridOf(size).extent;
  return { x: 0, y: 0, width: width / SQUARE, height: height / SQUARE };
}

/** `36″ × 24″`. Hexes make awkward lengths, which are rounded up to a quarter of a hex. */
export function describeTable(size: GridSize, squareInches: number): string {
  const { width, height } = boxInSquares(size);
  return [width, height]
    .map((squares) => lengthOf(squareInches, Math.ceil(4 * squares) / 4))
    .join(' × ');
}

/** The centre of a square, measured in widths of a square. */
export function centreInSquares(size: GridSize, square: Square): Point {
  const { x, y } = gridOf(size).centreOf(square);
  return { x: x / SQUARE, y: y / SQUARE };
}

/** A larger board is seen from further off, and needs a wider frame for its coordinates. */
export function frameWidth({ columns, rows }: GridSize): number {
  return Math.min(SQUARE, 10 + 3 * Math.max(columns, rows));
}

function gridLines(size: Ground): Drawing {
  const lines = tilingOf(size).ruling(size, boxInSquares(size), SQUARE, 'open');
  const width = 0.6 + frameWidth(size) / 50;
  if (size.backdrop) return rulingOverPictures(lines, width);
  return [line(lines, 'rgba(40,56,22,0.26)', width)];
}

const LAYERS = [
  meadow,
  hills,
  tufts,
  marshes,
  craters,
  woodFloors,
  yards,
  pavements,
  works,
  roads,
  rivers,
  floors,
  gridLines,
  walls,
  crossings,
  houses,
  ruins,
  domes,
  trees,
];

/** Path data for the edge of a board of hexes, and for the notches between it and its rectangle. */
export function rimOf(size: GridSize): Record<'edge' | 'notches', string> | null {
  const tiling = tilingOf(size);
  if (tiling.isFlush) return null;
  const [corners = []] = tiling.patchEdges(size, () => true, 0);
  return {
    edge: polygon(corners),
    // Wound against the rectangle, the edge cuts a hole in it.
    notches: rect(surfaceBox(size, 2), 0, {}).d + polygon(corners.toReversed()),
  };
}

/** Dark wood in the notches, so that no part of a hex looks like ground. */
function inlay(size: GridSize): Drawing {
  const rim = rimOf(size);
  if (!rim) return [];
  return [
    line(rim.edge, 'rgba(20,25,8,0.2)', 9),
    path(rim.notches, { fill: '#3f2915' }),
    line(rim.edge, '#2b1a0c', 3.6),
    line(rim.edge, '#c9a45c', 1.6),
  ];
}

/** `edging` covers whatever terrain runs over the edge of a board of hexes. */
export function groundDrawing(ground: Ground, edging: Drawing = inlay(ground)): Drawing {
  const { under, drawn, over } = picturedGround(ground);
  const wanted = under ? LAYERS.filter((layer) => layer !== meadow && layer !== tufts) : LAYERS;
  const layers = [...(under ?? []), ...wanted.flatMap((layer) => layer(drawn)), ...over, ...edging];
  return [group({ clip: surfaceBox(ground) }, layers)];
}

/** The letters and numbers `out` beyond each edge of a window, which is drawn `cell` to a square. */
export function coordinatesOf(
  size: GridSize,
  window: Box,
  cell: number,
  out: number,
): (Point & { label: string })[] {
  const [width, height] = [window.width * cell, window.height * cell];
  const shown = (marks: RulerMark[], from: number, length: number): RulerMark[] =>
    marks
      .map(({ label, at }) => ({ label, at: (at / SQUARE - from) * cell }))
      .filter(({ at }) => at >= 0 && at < length);
  return [false, true].flatMap((far) => {
    const { across, down } = rulersOf(size, far);
    const [x, y] = far ? [width + out, height + out] : [-out, -out];
    return [
      ...shown(across, window.x, width).map(({ label, at }) => ({ label, x: at, y })),
      ...shown(down, window.y, height).map(({ label, at }) => ({ label, x, y: at })),
    ];
  });
}

/** A wooden frame, lettered and numbered, to lie over the ground's edge. */
export function frameDrawing(size: GridSize): Drawing {
  const frame = frameWidth(size);
  const { width, height } = surfaceBox(size);
  const grain = count(9).map((i) =>
    rect(surfaceBox(size, (frame * (i + 1)) / 10.5), 0, {
      stroke: i % 2 === 0 ? 'rgba(30,15,5,0.2)' : 'rgba(190,135,80,0.13)',
      width: frame * (0.02 + noise({ x: i, y: 0 }, 0) * 0.04),
      dash: count(6).map((j) => frame * (1 + noise({ x: i, y: j }, 1) * (j % 2 === 0 ? 9 : 2))),
    }),
  );
  const m = frame * 0.9;
  const mitres = d`M0 0l${-m} ${-m}M${width} 0l${m} ${-m}M0 ${height}l${-m} ${m}M${width} ${height}l${m} ${m}`;
  const band = (out: number, stroke: string, share: number, radius: number = 0): Drawing => [
    rect(surfaceBox(size, frame * out), frame * radius, { stroke, width: frame * share }),
  ];
  return [
    ...band(-0.05, 'rgba(20,25,8,0.2)', 0.14),
    ...band(0.35, '#56391f', 0.7),
    ...band(0.75, '#56391f', 0.5),
    ...grain,
    path(mitres, { stroke: 'rgba(25,12,4,0.55)', width: frame * 0.03 }),
    ...band(0.96, '#7a5533', 0.07, 0.21),
    ...band(0.05, '#2b1a0c', 0.12),
    ...band(0.06, '#c9a45c', 0.05),
    ...coordinatesOf(size, boxInSquares(size), SQUARE, frame * 0.53).map(({ label, x, y }) =>
      group({ x, y, reach: SQUARE }, [text(label, 0, 0, frame * 0.52, '#f3e0b0')]),
    ),
  ];
}
