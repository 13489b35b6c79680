import { areaDrawing, HIGHLIGHTS, type Area, type Highlight } from '#shared/art/highlights';
import { paletteOf, type ChosenColours } from '#shared/art/palette';
import { between } from '#shared/art/shapes';
import { labelOf, orderDash, orderHead, SIGNS, type Sign } from '#shared/art/signs';
import type { Grid } from '#shared/grid/grid';
import { bordersOf } from '#shared/grid/layout';
import { SQUARE, type Point, type Square } from '#shared/grid/square';
import {
  boardPicture,
  centresOf,
  stampOn,
  turnTowards,
  type BoardPicture,
  type Stamp,
} from './stamp';
import type { Choices } from './types';

/** A hex is wider from corner to corner than across its flats. */
const WHOLE_CELL = SQUARE * 1.28;

export function sign(name: Sign): BoardPicture {
  return boardPicture(name, () => SIGNS[name]);
}

function signs(grid: Grid, name: Sign, squares: Square[] = []): Stamp[] {
  return squares.map((square) => stampOn(grid, square, sign(name)));
}

export function highlights(grid: Grid, name: Highlight, squares: Square[] = []): Stamp[] {
  const picture = boardPicture(`${grid.shape} ${name}`, () => HIGHLIGHTS[name](grid), WHOLE_CELL);
  return squares.map((square) => stampOn(grid, square, picture));
}

function areaStamps(
  grid: Grid,
  area: Area,
  squares: Square[] = [],
  colour?: string | null,
): Stamp[] {
  return bordersOf(grid, squares).map(([square, ends]) => {
    const key = `${grid.shape} area ${area} ${colour} ${ends.join()}`;
    const picture = boardPicture(key, () => areaDrawing(grid, area, ends, colour), WHOLE_CELL);
    return stampOn(grid, square, picture);
  });
}

/** A picture repeated about every `pitch` along a line through the points. */
function dotted(picture: BoardPicture, points: Point[], pitch: number): Stamp[] {
  return points.slice(1).flatMap((to, leg) => {
    const from = points[leg] ?? to;
    const length = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / pitch);
    const turn = turnTowards(from, to);
    return Array.from({ length }, (_, i) => ({ picture, at: between(from, to, i / length), turn }));
  });
}

/** Footsteps along a route. */
export function trail(grid: Grid, route: Square[]): Stamp[] {
  return dotted(sign('step'), centresOf(grid, route), SQUARE / 6);
}

function aimStamps(
  grid: Grid,
  { from, to, kind, legal, blockers }: NonNullable<Choices['aim']>,
): Stamp[] {
  const [source, target] = [grid.centreOf(from), grid.centreOf(to)];
  const length = Math.hypot(target.x - source.x, target.y - source.y);
  if (length === 0) return [];
  // The line stops short of both bases, so that they stay readable.
  const start = between(source, target, 38 / length);
  const end = between(target, source, (length > SQUARE + 1 ? 62 : 50) / length);
  const head = kind === 'melee' ? 'chargeHead' : 'shotHead';
  return [
    ...dotted(sign(legal ? 'shot' : 'stray'), [start, end], 18),
    { picture: sign(legal ? head : 'strayHead'), at: end, turn: turnTowards(source, target) },
    ...highlights(grid, 'blocker', blockers),
  ];
}

/** A solid arrow for a declared move, and a broken one for the attack that follows it. */
function declaredStamps(
  grid: Grid,
  { side, from, path, aim }: NonNullable<Choices['declared']>[number],
  colours: ChosenColours,
): Stamp[] {
  const palette = paletteOf(side, colours[side]);
  const arrow = (kind: 'move' | 'attack', points: Point[]): Stamp[] => {
    const dash = boardPicture(`${kind} dash ${palette.main}`, () => orderDash(palette, kind));
    const head = boardPicture(`${kind} head ${palette.main}`, () => orderHead(palette, kind));
    const [before, end] = points.slice(-2);
    if (!before || !end) return [];
    return [
      ...dotted(dash, points, kind === 'move' ? 10 : 18),
      { picture: head, at: end, turn: turnTowards(before, end) },
    ];
  };
  const route = centresOf(grid, [from, ...path]);
  const [start = grid.centreOf(from), next] = route;
  const stand = route.at(-1) ?? start;
  const moved = next ? arrow('move', [between(start, next, 0.3), ...route.slice(1)]) : [];
  if (aim === null) return moved;
  const target = grid.centreOf(aim);
  const length = Math.max(SQUARE, Math.hypot(target.x - stand.x, target.y - stand.y));
  const line = [between(stand, target, 24 / length), between(target, stand, 36 / length)];
  return [...moved, ...arrow('attack', line)];
}

/** What lies on the ground, beneath the bases. */
export function underlays(grid: Grid, choices: Choices, colours: ChosenColours = []): Stamp[] {
  const { zones = [], targets = [], moves = [], farMoves = [], labels = [] } = choices;
  return [
    ...zones.flatMap(({ side, squares }) => areaStamps(grid, side, squares, colours[side])),
    ...areaStamps(grid, 'centre', choices.centre),
    ...areaStamps(grid, 'ordered', choices.ordered),
    ...areaStamps(grid, 'arc', choices.arc),
    ...highlights(
      grid,
      'move',
      moves.filter((square) => !farMoves.includes(square)),
    ),
    ...highlights(grid, 'farMove', farMoves),
    ...highlights(grid, 'enemyZone', choices.enemyZones),
    ...[...labels].map(([square, figure]) =>
      stampOn(
        grid,
        square,
        boardPicture(`label ${figure}`, () => labelOf(figure)),
      ),
    ),
    ...signs(grid, 'plottable', choices.plottable),
    ...targets.flatMap(({ square, kind }) => highlights(grid, kind, [square])),
    ...highlights(grid, 'hint', choices.hints),
  ];
}

/** What lies over the bases. */
export function overlays(
  grid: Grid,
  { targets = [], aim, declared = [], faults }: Choices,
  colours: ChosenColours = [],
): Stamp[] {
  const melees = targets.filter(({ kind }) => kind === 'melee').map(({ square }) => square);
  return [
    ...declared.flatMap((order) => declaredStamps(grid, order, colours)),
    ...signs(grid, 'swordsBadge', melees),
    ...(aim ? aimStamps(grid, aim) : []),
    ...highlights(grid, 'fault', faults),
  ];
}
