import { gridOf } from '../../grid/grid';
import { boxBetween, lineBetween, regionOf } from '../../grid/layout';
import type { Square } from '../../grid/square';
import type { Terrain } from '../../rules/schema/ruleset';
import { SIDES, type Side } from '../../rules/schema/side';
import type { ScenarioDraft } from './draft';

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

/** A road crosses a river at one square, and a river a road: it steps aside just before, not in it. */
function asWay(draft: ScenarioDraft, paint: MapPaint, squares: Square[]): Square[] {
  const drawn = draft.ruleset.terrain.find(({ id }) => 'terrain' in paint && id === paint.terrain);
  if (drawn?.look !== 'road' && drawn?.look !== 'river') return squares;
  const other = drawn.look === 'road' ? 'river' : 'road';
  const grid = gridOf(draft.board);
  const isCrossed = (square: Square): boolean => terrainOn(draft, square)?.look === other;
  return squares.map((square, at) => {
    const [before, aside, after] = [squares[at - 1], squares[at + 1], squares[at + 2]];
    if (!before || !aside || !after || !isCrossed(square) || !isCrossed(aside)) return square;
    if (isCrossed(before) || isCrossed(after)) return square;
    const onBank = (next: Square): boolean =>
      grid.sides.some((side) => grid.step(next, side) === aside) &&
      !isCrossed(next) &&
      !squares.includes(next);
    return grid.sides.flatMap((side) => grid.step(before, side) ?? []).find(onBank) ?? square;
  });
}

export function strokeSquares(draft: ScenarioDraft, stroke: Stroke): Square[] {
  const { board } = draft;
  const { shape, paint } = stroke;
  // An undo may have made the board smaller since the stroke began.
  const through = stroke.through.filter((square) => gridOf(board).has(square));
  const [from, to] = [through[0], through.at(-1)];
  if (from === undefined || to === undefined) return [];
  if (shape === 'line') return asWay(draft, paint, lineBetween(board, from, to));
  if (shape === 'box') return boxBetween(board, from, to);
  if (shape === 'brush') {
    // A quick hand skips squares, which are filled in.
    const legs = through.flatMap((square, at) =>
      lineBetween(board, through[at - 1] ?? square, square),
    );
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
    const after = gridOf(draft.board).all.filter((square) =>
      painted.has(square) ? side === zone : before.has(square),
    );
    if (after.length !== before.size || after.some((square) => !before.has(square))) {
      draft.sides[side].zone = after;
    }
  }
}

/** A stroke of one square never makes a bridge, so that a click can paint over one. */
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
