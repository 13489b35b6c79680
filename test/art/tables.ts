import type { Base, Ground } from '#shared/art/scene';
import type { Drawing, TextShape } from '#shared/art/shapes';
import { columnName } from '#shared/grid/square';
import type { TerrainLook } from '#shared/rules/schema/looks';

const KEY: Record<string, TerrainLook> = {
  r: 'road',
  '~': 'river',
  b: 'bridge',
  f: 'ford',
  v: 'village',
  h: 'hill',
  u: 'ruins',
  d: 'domes',
};

/** Ground from a sketch, one letter to a square. */
export function sketch(...rows: string[]): Ground {
  const looks = rows.flatMap((row, y) =>
    [...row].map((letter, x) => [`${columnName(x)}${y + 1}`, KEY[letter] ?? 'open'] as const),
  );
  return { columns: rows[0]?.length ?? 0, rows: rows.length, looks: Object.fromEntries(looks) };
}

export const HUSSARS: Base = {
  id: 'hussars',
  name: 'Hussars',
  side: 0,
  figure: 'cavalry',
  square: 'B2',
  angle: 0,
  sp: 2,
  startSp: 3,
  markers: [],
  acted: false,
};

/** Every text in a drawing, with how far its groups turn it. */
export function textsOf(drawing: Drawing, turn: number = 0): (TextShape & { turn: number })[] {
  return drawing.flatMap((shape) => {
    if (shape.kind === 'group') return textsOf(shape.shapes, turn + (shape.turn ?? 0));
    return shape.kind === 'text' ? [{ ...shape, turn }] : [];
  });
}
