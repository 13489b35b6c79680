import { path, polygon } from '../../art/shapes';
import type { Facing } from '../../grid/facing';
import { gridOf, type Grid } from '../../grid/grid';
import { SQUARE, type GridSize, type Point, type Square } from '../../grid/square';
import { isInZone, type MovementRules } from '../../rules/schema/movement';
import { sum } from '../../util/lists';
import { assertDefined } from '../../util/result';
import { frontArrow } from '../ink/pieces';
import { textBox, type Block } from '../layout/blocks';
import type { Drawn, Mark } from '../layout/marks';
import { BLACK, SMALL, SMALL_BOLD, TINT, WHITE, layer, rule } from '../layout/marks';
import type { Typesetter } from '../layout/typesetter';

// Each diagram asks the grid about every square, so that it cannot disagree with play.

const CELL = 13;
const MIDDLE = 'C3';

/** A few squares of a board's kind: enough to word its rules, and to draw them. */
export function sampleOf({ grid, alternating }: Pick<GridSize, 'grid' | 'alternating'>): Grid {
  return gridOf({ grid, alternating, columns: 5, rows: 5 });
}

function inPoints({ x, y }: Point): Point {
  return { x: (x * CELL) / SQUARE, y: (y * CELL) / SQUARE };
}

/** What is drawn on one square, about its centre. `filled` draws the square itself. */
type Painter = (square: Square, filled: (fill: string) => Mark) => Mark[];

/** The squares within `reach` of the middle: a block of squares, or a hexagon of hexes. */
function patch(grid: Grid, reach: number, paint: Painter): Drawn {
  const isSquare = grid.shape === 'square';
  const measure = isSquare ? sampleOf({ grid: 'diagonals' }) : grid;
  const squares = grid.all.filter((square) => measure.distance(MIDDLE, square) <= reach);
  const corners = grid.outline.map(inPoints);
  const filled = (fill: string): Mark =>
    path(polygon(corners), { stroke: BLACK, width: 0.3, fill });
  const spanOf = (axis: keyof Point): [start: number, length: number] => {
    const centres = squares.map((square) => inPoints(grid.centreOf(square))[axis]);
    const half = Math.max(...corners.map((corner) => corner[axis]));
    return [Math.min(...centres) - half, Math.max(...centres) - Math.min(...centres) + 2 * half];
  };
  const [[left, width], [top, height]] = [spanOf('x'), spanOf('y')];
  const marks: Mark[] = squares.map((square) => {
    const { x, y } = inPoints(grid.centreOf(square));
    return layer({ x: x - left, y: y - top }, paint(square, filled));
  });
  if (isSquare) marks.push(rule(`M0 0h${width}v${height}h${-width}Z`, 0.8));
  return { width, height, marks };
}

/** With no facing, it is a plain block. */
function unit(grid: Grid, facing: Facing | null): Mark[] {
  if (!facing) return [path('M-4 -4h8v8h-8Z', { fill: BLACK })];
  const base = [frontArrow(0, 5), path('M-5 0h10v5h-10Z', { fill: BLACK })];
  const turn = grid.angleOf(facing);
  return grid.shape === 'square' && facing === 'north' ? base : [layer({ turn, scale: 0.8 }, base)];
}

/** One diagram, and where units can face a corner, a second. */
function eachWay(grid: Grid, draw: (facing: Facing) => Drawn): Drawn[] {
  const corner = grid.facings.find((facing) => !grid.sides.includes(facing));
  return [grid.facingFrom('south'), ...(corner ? [corner] : [])].map(draw);
}

export function arcsDiagrams(type: Typesetter, grid: Grid): Drawn[] {
  return eachWay(grid, (facing) =>
    patch(grid, 2, (square, filled) => {
      if (square === MIDDLE) return unit(grid, facing);
      return {
        front: [filled(TINT), type.label('F', 0, 0, SMALL_BOLD)],
        flank: [filled(WHITE)],
        rear: [filled(WHITE), type.label('R', 0, 0, { size: SMALL })],
      }[grid.arcOf(MIDDLE, facing, square)];
    }),
  );
}

export function zoneDiagrams(type: Typesetter, grid: Grid, rules: MovementRules): Drawn[] {
  const draw = (facing: Facing): Drawn =>
    patch(grid, 1, (square, filled) => {
      if (square === MIDDLE) return unit(grid, rules.facing ? facing : null);
      return grid.distance(MIDDLE, square) === 1 && isInZone(rules, grid, MIDDLE, facing, square)
        ? [filled(TINT), type.label('Z', 0, 0, SMALL_BOLD)]
        : [filled(WHITE)];
    });
  return eachWay(grid, draw).slice(0, rules.facing && rules.zone === 'front' ? 2 : 1);
}

/** What one obstacle hides from a unit that stands next to it. */
export function sightDiagram(type: Typesetter, grid: Grid, hasFacing: boolean): Drawn {
  const facing = grid.facingFrom('south');
  const viewer = assertDefined(grid.step(MIDDLE, grid.opposite(facing)), 'a square behind');
  return patch(grid, 2, (square, filled) => {
    if (square === viewer) return unit(grid, hasFacing ? facing : null);
    if (square === MIDDLE)
      return [filled(BLACK), type.label('B', 0, 0, { ...SMALL_BOLD, fill: WHITE })];
    return grid.blockers(viewer, square, (one) => one === MIDDLE).length > 0
      ? [filled(TINT), type.label('×', 0, 0, SMALL_BOLD)]
      : [filled(WHITE)];
  });
}

/** A rule, with its diagrams to the right of it. */
export function illustrated(
  lead: string,
  text: string,
  draw: (type: Typesetter) => Drawn[],
): Block {
  return ({ type, width }) => {
    const diagrams = draw(type);
    const takenFrom = (at: number): number =>
      sum(diagrams.slice(at).map((one) => one.width + 4)) - 4;
    const words = textBox(type, [{ bold: `${lead}. ` }, text], width - takenFrom(0) - 9);
    const drawn = diagrams.map(({ marks }, at) =>
      layer({ x: width - takenFrom(at) - 0.5, y: 1 }, marks),
    );
    const height = Math.max(words.height, ...diagrams.map((one) => one.height + 2));
    return [{ height, marks: [...words.marks, ...drawn], gap: 4 }];
  };
}
