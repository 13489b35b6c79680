import { orderDash, orderHead } from '#shared/art/orderArrows';
import { SQUARE, between, centreOf } from '#shared/art/shapes';
import { SIGNS, type Sign, arcDrawing } from '#shared/art/signs';
import { FACINGS, step } from '#shared/grid/facing';
import type { GridSize, Point, Square } from '#shared/grid/square';
import { type BoardPicture, type Stamp, boardPicture, stampOn, turnTowards } from './stamp';
import type { Choices } from './types';

export function sign(name: Sign): BoardPicture {
  return boardPicture(name, () => SIGNS[name]);
}

function signs(name: Sign, squares: Square[] = []): Stamp[] {
  return squares.map((square) => stampOn(square, sign(name)));
}

function arcStamps(size: GridSize, arc: Square[] = []): Stamp[] {
  const within = new Set<Square | null>(arc);
  return arc.map((square) => {
    const ends = FACINGS.filter((way) => !within.has(step(size, square, way)));
    return stampOn(
      square,
      boardPicture(`arc ${ends.join()}`, () => arcDrawing(ends)),
    );
  });
}

function dotted(boardPicture: BoardPicture, from: Point, to: Point, pitch: number): Stamp[] {
  const count = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / pitch);
  const turn = turnTowards(from, to);
  return Array.from({ length: count }, (_, i) => ({
    picture: boardPicture,
    at: between(from, to, i / count),
    turn,
  }));
}

/** Footsteps along a route. */
export function trail(route: Square[]): Stamp[] {
  const points = route.map(centreOf);
  return points.slice(1).flatMap((to, i) => dotted(sign('step'), points[i] ?? to, to, SQUARE / 6));
}

function aimStamps({ from, to, kind, legal, blockers }: NonNullable<Choices['aim']>): Stamp[] {
  const [source, target] = [centreOf(from), centreOf(to)];
  const length = Math.hypot(target.x - source.x, target.y - source.y);
  if (length === 0) return [];
  // The line stops short of both bases, so that they stay readable.
  const start = between(source, target, 38 / length);
  const end = between(target, source, (length > SQUARE ? 62 : 50) / length);
  const head = kind === 'melee' ? 'chargeHead' : 'shotHead';
  return [
    ...dotted(sign(legal ? 'shot' : 'stray'), start, end, 18),
    { picture: sign(legal ? head : 'strayHead'), at: end, turn: turnTowards(source, target) },
    ...signs('blocker', blockers),
  ];
}

/** A solid arrow for a declared move, and a broken one for the attack that follows it. */
function declaredStamps({
  side,
  from,
  path,
  aim,
}: NonNullable<Choices['declared']>[number]): Stamp[] {
  const arrow = (kind: 'move' | 'attack', points: Point[]): Stamp[] => {
    const dash = boardPicture(`${kind} dash ${side}`, () => orderDash(side, kind));
    const head = boardPicture(`${kind} head ${side}`, () => orderHead(side, kind));
    const [before, end] = points.slice(-2);
    if (!before || !end) return [];
    const pitch = kind === 'move' ? 10 : 18;
    return [
      ...points.slice(1).flatMap((to, i) => dotted(dash, points[i] ?? to, to, pitch)),
      { picture: head, at: end, turn: turnTowards(before, end) },
    ];
  };
  const route = [from, ...path].map(centreOf);
  const [start = centreOf(from), next] = route;
  const stand = route.at(-1) ?? start;
  const moved = next ? arrow('move', [between(start, next, 0.3), ...route.slice(1)]) : [];
  if (aim === null) return moved;
  const target = centreOf(aim);
  const length = Math.max(SQUARE, Math.hypot(target.x - stand.x, target.y - stand.y));
  const line = [between(stand, target, 24 / length), between(target, stand, 36 / length)];
  return [...moved, ...arrow('attack', line)];
}

/** What lies on the ground, beneath the bases. */
export function underlays(size: GridSize, choices: Choices): Stamp[] {
  return [
    ...arcStamps(size, choices.arc),
    ...signs('move', choices.moves),
    ...signs('plottable', choices.plottable),
    ...(choices.targets ?? []).map(({ square, kind }) => stampOn(square, sign(kind))),
    ...signs('hint', choices.hints),
  ];
}

/** What lies over the bases. */
export function overlays({ targets = [], aim, declared = [] }: Choices): Stamp[] {
  const melees = targets.filter(({ kind }) => kind === 'melee').map(({ square }) => square);
  return [
    ...declared.flatMap(declaredStamps),
    ...signs('swordsBadge', melees),
    ...(aim ? aimStamps(aim) : []),
  ];
}
