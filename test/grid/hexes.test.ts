import { gridOf } from '#shared/grid/grid';
import { facingsTowards, rowsOf } from '#shared/grid/layout';
import { describe, expect, test } from 'vitest';

const SIZE = { columns: 7, rows: 7 };
const columns = gridOf({ ...SIZE, grid: 'hexColumns' });
const rows = gridOf({ ...SIZE, grid: 'hexRows' });

test('columns B, D and F sit lower, and rows 2, 4 and 6 to the right', () => {
  expect(columns.neighbours('C4').join(' ')).toBe('C3 D3 D4 C5 B4 B3');
  expect(columns.neighbours('D4').join(' ')).toBe('D3 E4 E5 D5 C5 C4');
  expect(rows.neighbours('C3').join(' ')).toBe('C2 D3 C4 B4 B3 B2');
  expect(rows.neighbours('C4').join(' ')).toBe('D3 D4 D5 C5 B4 C3');
});

test('the front opens through three sides, and the rear through one', () => {
  const drawn = rowsOf({ ...SIZE, grid: 'hexRows' }).map((row) =>
    row
      .map((hex) =>
        hex === 'D4' ? '>' : { front: 'F', flank: '-', rear: 'R' }[rows.arcOf('D4', 'east', hex)],
      )
      .join(''),
  );
  expect(drawn).toEqual([
    '----FFF',
    '---FFFF',
    'RR--FFF',
    'RRR>FFF',
    'RR--FFF',
    '---FFFF',
    '----FFF',
  ]);
});

test('sight along an edge is blocked only by both hexes beside it', () => {
  const seen = (...woods: string[]) => columns.blockers('A3', 'C3', (hex) => woods.includes(hex));
  expect([seen('B2'), seen('B3'), seen('B2', 'B3').toSorted()]).toEqual([[], [], ['B2', 'B3']]);
  expect(columns.blockers('A1', 'C1', () => true)).toEqual([]);
});

describe.each([columns, rows])('on $shape', (grid) => {
  test('one hex blocks sight just when the drawn line runs through its inside', () => {
    for (const [from, to] of ['A1', 'D4', 'C6'].flatMap((one) =>
      grid.all.map((other) => [one, other]),
    )) {
      const [a, b] = [grid.centreOf(from), grid.centreOf(to)];
      const entered = new Set<string | null>();
      for (let step = 0; step <= 400; step++) {
        const [x, y] = [a.x + ((b.x - a.x) * step) / 400, a.y + ((b.y - a.y) * step) / 400];
        const under = [-0.01, 0.01].flatMap((dx) =>
          [-0.01, 0.01].map((dy) => grid.squareUnder({ x: x + dx, y: y + dy })),
        );
        if (new Set(under).size === 1) entered.add(under[0]);
      }
      const blocking = grid.all.filter(
        (hex) => grid.blockers(from, to, (one) => one === hex).length > 0,
      );
      expect(blocking, `${from} to ${to}`).toEqual(
        grid.all.filter((hex) => entered.has(hex) && hex !== from && hex !== to),
      );
    }
  });

  test('a hex is 100 across its flats', () => {
    const centre = grid.centreOf('D4');
    for (const { x, y } of grid.neighbours('D4').map(grid.centreOf))
      expect(Math.hypot(x - centre.x, y - centre.y)).toBeCloseTo(100);
  });
});

test('fire from an edge that no hex faces still has an arc, and there are two ways home', () => {
  expect(['northEast', 'east', 'southEast'].map((facing) => rows.arcFrom(facing, 'north'))).toEqual(
    ['front', 'front', 'flank'],
  );
  expect(facingsTowards(rows, 'south')).toEqual(['southEast', 'southWest']);
});

test('alternating diagonals lengthen a range, but not the count of steps', () => {
  const grid = gridOf({ ...SIZE, grid: 'diagonals', alternating: true });
  expect(['B2', 'C3', 'D4', 'E5', 'E2'].map((to) => grid.range('A1', to))).toEqual([1, 3, 4, 6, 4]);
  expect(grid.distance('A1', 'E5')).toBe(4);
});
