import { gridOf } from '../../grid/grid';
import type { Point } from '../../grid/square';
import { TERRAIN_LOOKS } from '../../rules/schema/looks';
import { noise, oneOf, wobble } from '../noise';
import type { Ground } from '../scene';
import {
  circle,
  d,
  ellipse,
  group,
  line,
  path,
  polygon,
  rect,
  type Drawing,
  type Shape,
} from '../shapes';
import { contour, patchEdges, scatter } from './patches';

function spot(seed: Point, salt: number, spread: number): Point {
  return { x: wobble(seed, salt, spread), y: wobble(seed, salt + 50, spread) };
}

/** A lobed round, for foliage and for patches in the grass. */
function clump({ x, y }: Point, radius: number, lobes: number, variety: number): string {
  const arcs = Array.from({ length: lobes + 1 }, (_, i) => {
    const lobe = { x: i % lobes, y: variety };
    const angle = ((i + wobble(lobe, 1, 0.2)) * 2 * Math.PI) / lobes + variety;
    const reach = radius * (0.88 + wobble(lobe, 2, 0.08));
    const to = d`${x + reach * Math.cos(angle)} ${y + reach * Math.sin(angle)}`;
    const bulge = (radius * 3.3) / lobes;
    return i === 0 ? `M${to}` : d`A${bulge} ${bulge} 0 0 1 ` + to;
  });
  return `${arcs.join('')}Z`;
}

export function meadow(ground: Ground): Drawing {
  const { extent, outline, shape } = gridOf(ground);
  const tint = path(polygon(outline), { fill: 'rgba(255,255,210,0.06)' });
  const mottle = (seed: Point): Drawing => [
    // Hexes cannot be chequered.
    ...(shape === 'square' && (seed.x + seed.y) % 2 === 0 ? [tint] : []),
    ...['rgba(226,222,140,0.11)', 'rgba(70,120,50,0.05)'].map((fill, i) =>
      group({ ...spot(seed, 5 + i, 40), turn: wobble(seed, 7 + i, 30) }, [
        ellipse(0, 0, 42 + wobble(seed, 9 + i, 14), 26, { fill }),
      ]),
    ),
  ];
  return [
    rect({ x: 0, y: 0, ...extent }, 0, { fill: '#9fb56c' }),
    ...scatter(ground, TERRAIN_LOOKS, mottle),
  ];
}

export function tufts(ground: Ground): Drawing {
  return scatter(ground, ['open', 'hill', 'road', 'river'], (seed) => {
    const blades = [11, 12, 13, 14]
      .map((salt) => spot(seed, salt, 43))
      .map(({ x, y }) => d`M${x} ${y}l-2 -3.5m3.4 3.5v-5m1.4 5l2 -3.2`);
    const grass = line(blades.join(''), 'rgba(66,100,40,0.4)', 1);
    if (noise(seed, 15) > 0.3) return [grass];
    const { x, y } = spot(seed, 16, 34);
    const petals = d`M${x} ${y}h0.1m5 3h0.1m-8 3h0.1m10 -9h0.1m-4 12h0.1`;
    return [grass, line(petals, oneOf(['#f4f1d8', '#f0dc78'], seed, 17), 2)];
  });
}

const TERRACES = [
  { inset: 4, fill: '#b7bb70' },
  { inset: 17, fill: '#cdc680' },
  { inset: 31, fill: '#e0d497' },
];

export function hills(ground: Ground): Drawing {
  const edges = patchEdges(ground, 'hill');
  if (edges.length === 0) return [];
  return TERRACES.flatMap(({ inset, fill }) => {
    const edge = contour(edges, inset, 8, 0.5);
    const slope = contour(edges, inset + 4, 8, 0.5);
    return [
      group({ x: 2.5, y: 3.5 }, [path(edge, { fill: 'rgba(70,62,22,0.36)' })]),
      group({ x: -1, y: -1.4 }, [path(edge, { fill: 'rgba(255,252,215,0.7)' })]),
      path(edge, { fill, stroke: 'rgba(112,92,40,0.5)', width: 0.9 }),
      path(slope, { stroke: 'rgba(112,88,36,0.3)', width: 7, dash: [1, 4], butt: true }),
    ];
  });
}

export function marshes(ground: Ground): Drawing {
  const edge = contour(patchEdges(ground, 'marsh'), 5, 7, 0.48);
  if (!edge) return [];
  const pool = (seed: Point, x: number, y: number): Shape =>
    group(
      {
        x: x + wobble(seed, x, 11),
        y: y + wobble(seed, y, 7),
        scale: 1.1 + wobble(seed, x + y, 0.3),
        turn: wobble(seed, x - y, 14),
      },
      [
        path('M-17 0Q-16 -8 -5 -6T13 -6Q21 -1 14 4T-2 7Q-17 8 -17 0Z', {
          fill: '#8dbbb8',
          stroke: '#5b7d60',
          width: 1.4,
        }),
        line('M-9 -1h9m3 3h6', 'rgba(255,255,255,0.6)', 1),
        group({ x: x < 0 ? 17 : -16, y: 6 }, [
          line('M-2 0l-5 -9M-1 0l-2 -13M1 0l1 -15M2 0l5 -10', '#3c592b', 1.3),
          line('M-2.7 -11l-0.5 -3M1.9 -13l0.2 -3.4', '#65401f', 2.8),
        ]),
      ],
    );
  return [
    path(edge, { fill: '#7f9a66', stroke: 'rgba(105,140,95,0.45)', width: 7 }),
    ...scatter(ground, ['marsh'], (seed) => [
      pool(seed, -16, -23),
      pool(seed, 19, -1),
      pool(seed, -13, 24),
    ]),
  ];
}

function tree(variety: number, dark: string, mid: string, light: string): Drawing {
  return [
    circle(4, 5, 18, { fill: 'rgba(18,38,14,0.36)' }),
    path(clump({ x: 0, y: 0 }, 18, 9, variety), { fill: dark, stroke: '#24421f', width: 0.9 }),
    path(clump({ x: -2, y: -2.5 }, 13, 7, variety + 1), { fill: mid }),
    path(clump({ x: -4.5, y: -5.5 }, 6.5, 5, variety + 2), { fill: light }),
  ];
}

const TREES: [Drawing, ...Drawing[]] = [
  tree(1, '#356633', '#498240', '#6ba151'),
  tree(4, '#2c5a35', '#3d7543', '#599355'),
  tree(7, '#467033', '#61903e', '#8ab056'),
  tree(10, '#356633', '#4f8743', '#76a856'),
];

export function woodFloors(ground: Ground): Drawing {
  const edge = contour(patchEdges(ground, 'wood'), 3, 3, 0.36);
  return edge ? [path(edge, { fill: '#61833f', stroke: 'rgba(90,125,58,0.45)', width: 7 })] : [];
}

export function trees(ground: Ground): Drawing {
  const stand = [
    [-25, -29],
    [8, -33],
    [32, -15],
    [-32, 4],
    [0, -1],
    [29, 24],
    [-24, 31],
    [3, 31],
  ];
  return scatter(ground, ['wood'], (seed) =>
    stand.map(([x = 0, y = 0], i) => {
      const shift = spot(seed, 20 + i, 5);
      const scale = 0.98 + wobble(seed, 30 + i, 0.2);
      return group({ x: x + shift.x, y: y + shift.y, scale }, oneOf(TREES, seed, 40 + i));
    }),
  );
}
