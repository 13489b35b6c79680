import { type Square, allSquares } from '../../grid/square';
import type { Terrain } from '../../rules/schema/ruleset';
import { SIDES, type Side } from '../../rules/schema/side';
import type { ScenarioDraft } from './draft';
import { boxOf, crossingSquarely, lineOf, regionOf } from './strokes';

export const SHAPES = ['brush', 'line', 'box', 'fill'] as const;
export type StrokeShape = (typeof SHAPES)[number];

/** A terrain by its id, or a side's deployment zone. A zone of `null` rubs both out. */
export type MapPaint = { terrain: string } | { zone: Side | null };

export interface Stroke {
  shape: StrokeShape;
  paint: MapPaint;
  /** The squares that the pointer or the cursor was seen on, in order. */
  through: Square[];
}

export function terrainOn({ board, ruleset }: ScenarioDraft, square: Square): Terrain | undefined {
  const id = board.terrain[square];
  return id === undefined ? ruleset.terrain[0] : ruleset.terrain.find((one) => one.id === id);
}

export function zonesOn({ sides }: ScenarioDraft, square: Square): Side[] {
  return SIDES.filter((side) => sides[side].zone.includes(square));
}

/** A road is drawn to cross a river at one square, and so is a river to cross a road. */
function asWay(draft: ScenarioDraft, paint: MapPaint, squares: Square[]): Square[] {
  const drawn = draft.ruleset.terrain.find(({ id }) => 'terrain' in paint && id === paint.terrain);
  if (drawn?.look !== 'road' && drawn?.look !== 'river') return squares;
  const other = drawn.look === 'road' ? 'river' : 'road';
  return crossingSquarely(draft.board, squares, (at) => terrainOn(draft, at)?.look === other);
}

export function strokeSquares(draft: ScenarioDraft, { shape, paint, through }: Stroke): Square[] {
  const { board } = draft;
  const [from, to] = [through[0], through.at(-1)];
  if (from === undefined || to === undefined) return [];
  if (shape === 'line') return asWay(draft, paint, lineOf(board, from, to));
  if (shape === 'box') return boxOf(board, from, to);
  if (shape === 'brush') {
    // A quick hand skips squares, which are filled in.
    const legs = through.flatMap((square, at) => lineOf(board, through[at - 1] ?? square, square));
    return [...new Set(legs)];
  }
  return regionOf(board, to, (square) => {
    const ground = terrainOn(draft, square)?.id;
    return 'zone' in paint ? `${ground} ${zonesOn(draft, square).join()}` : ground;
  });
}

/** Where a road drawn along these squares meets a river, or a river cuts across a road. */
function crossings(draft: ScenarioDraft, terrain: string, squares: Square[]): Square[] {
  const drawn = draft.ruleset.terrain.find(({ id }) => id === terrain)?.look;
  const looks = squares.map((square) => terrainOn(draft, square)?.look);
  return squares.filter((_, at) => {
    if (drawn === 'road') return looks[at] === 'river' || looks[at] === 'bridge';
    const isAlong = looks[at - 1] === 'road' || looks[at + 1] === 'road';
    return drawn === 'river' && (looks[at] === 'bridge' || (looks[at] === 'road' && !isAlong));
  });
}

function paintZone(draft: ScenarioDraft, zone: Side | null, squares: Square[]): void {
  const painted = new Set(squares);
  for (const side of SIDES) {
    const before = new Set(draft.sides[side].zone);
    const after = allSquares(draft.board).filter((square) =>
      painted.has(square) ? side === zone : before.has(square),
    );
    if (after.length !== before.size || after.some((square) => !before.has(square))) {
      draft.sides[side].zone = after;
    }
  }
}

/** A single square gets just what was asked for, so that a bridge can be taken away again. */
export function applyStroke(draft: ScenarioDraft, stroke: Stroke, squares: Square[]): void {
  const { paint, shape } = stroke;
  if ('zone' in paint) return paintZone(draft, paint.zone, squares);
  const { board, ruleset } = draft;
  const bridge = ruleset.terrain.find(({ look }) => look === 'bridge');
  const isWay = (shape === 'brush' || shape === 'line') && squares.length > 1;
  const bridged = isWay ? crossings(draft, paint.terrain, squares) : [];
  for (const square of squares) {
    const id = bridge && bridged.includes(square) ? bridge.id : paint.terrain;
    if (id === ruleset.terrain[0]?.id) Reflect.deleteProperty(board.terrain, square);
    else board.terrain[square] = id;
  }
}
