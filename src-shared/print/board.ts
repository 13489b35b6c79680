import { type Box, boxAround, d, holds, path, rect } from '../art/shapes';
import { boxInSquares, centreInSquares } from '../art/table';
import type { Situation } from '../battle/state/state';
import { gridOf } from '../grid/grid';
import type { Square } from '../grid/square';
import { sceneryOf } from '../present/scene';
import { lengthOf } from '../util/lengths';
import { type Result, fail, ok } from '../util/result';
import { boardPlan } from './boardPlan';
import { terrainArt, terrainWindow } from './ink/ground';
import { flag } from './ink/pieces';
import { type Leaflet, type Press, RULER_HEIGHT } from './layout/leaflet';
import { BLACK, INCH, type Mark, SMALL, WHITE, count, layer, rule } from './layout/marks';
import { lookAlikes } from './mapKey';

const MOST_TILES = 400;
/** Around a tile, for its join marks and its neighbours' numbers. */
const BORDER = 16;

interface Tiles {
  cell: number;
  along: number;
  down: number;
  /** Each in squares, row by row. */
  tiles: Box[];
}

/** Joins fall on the lines between squares, or divide a square too large for a page evenly. */
function squaresPerTile(room: number, cell: number): number {
  return room >= cell ? Math.floor(room / cell) : 1 / Math.ceil(cell / room);
}

function tilesOf(press: Press, { board }: Situation): Tiles {
  const cell = board.squareInches * INCH;
  const whole = boxInSquares(board);
  const width = squaresPerTile(press.width - 2 * BORDER, cell);
  const height = squaresPerTile(press.height - RULER_HEIGHT - 2 * BORDER, cell);
  const [along, down] = [
    Math.ceil(whole.width / width - 1e-9),
    Math.ceil(whole.height / height - 1e-9),
  ];
  const tiles = count(along * down).map((at) => {
    const [x, y] = [(at % along) * width, Math.floor(at / along) * height];
    return {
      x,
      y,
      width: Math.min(width, whole.width - x),
      height: Math.min(height, whole.height - y),
    };
  });
  return { cell, along, down, tiles };
}

/** Squares' names, objectives and the `captions` of terrain, on white to be read over any ground. */
function lettering(
  { type }: Press,
  view: Situation,
  tile: Box,
  cell: number,
  captions: ReadonlyMap<Square, string>,
): Mark[] {
  // The slack gives a square on a join to the later tile, whatever the rounding.
  const reach = { ...tile, x: tile.x - 1e-9, y: tile.y - 1e-9 };
  const style = { size: cell < 100 ? SMALL : 10, face: 'bold' } as const;
  const plate = (text: string, x: number, y: number): Mark[] => [
    rect(
      boxAround(x + type.width(text, style) / 2, y, type.width(text, style) + 4, style.size + 2),
      2,
      { fill: WHITE },
    ),
    type.label(text, x, y, { ...style, align: 'left' }),
  ];
  return gridOf(view.board).all.flatMap((square) => {
    const centre = centreInSquares(view.board, square);
    const at = { x: centre.x - 0.5, y: centre.y - 0.5 };
    if (!holds(reach, at) || cell < 28) return [];
    const prize = view.objectives.find((objective) => objective.square === square);
    const room = Math.min(1, tile.width) * cell;
    const marks = plate(square, 5, 10);
    const caption = captions.get(square);
    if (caption && cell >= 50)
      marks.push(...plate(type.shortened(caption, room - 12, style), 5, 28));
    if (prize) marks.push(layer({ x: room - 16, y: 11 }, flag(type, prize.points)));
    if (prize && cell >= 100)
      marks.push(
        ...plate(
          type.shortened(prize.name, room - 12, style),
          5,
          Math.min(1, tile.height) * cell - 10,
        ),
      );
    return [layer({ x: (at.x - tile.x) * cell, y: (at.y - tile.y) * cell }, marks)];
  });
}

/** Crop marks at the corners and, on each joined edge, half diamonds that the next tile completes. */
function joinMarks(
  { type }: Press,
  { along, down }: Tiles,
  index: number,
  width: number,
  height: number,
): Mark[] {
  const [column, row] = [index % along, Math.floor(index / along)];
  const edges = [
    { joined: row > 0, to: index - along, x: width / 2, y: 0, turn: 0, length: width },
    {
      joined: column < along - 1,
      to: index + 1,
      x: width,
      y: height / 2,
      turn: 90,
      length: height,
    },
    {
      joined: row < down - 1,
      to: index + along,
      x: width / 2,
      y: height,
      turn: 180,
      length: width,
    },
    { joined: column > 0, to: index - 1, x: 0, y: height / 2, turn: 270, length: height },
  ];
  return edges.map(({ joined, to, x, y, turn, length }) => {
    const crops = rule(d`M${-length / 2} -3v-12M${length / 2} -3v-12`);
    if (!joined) return layer({ x, y, turn }, [crops, rule(d`M${-length / 2} 0h${length}`, 2)]);
    const diamonds = [-length / 4, length / 4].map((at) => d`M${at - 4} 0l4 -4l4 4l-4 4Z`);
    const words = layer({ y: -9, turn: turn === 180 ? 180 : 0 }, [
      type.label(`joins ${to + 1}`, 0, 0, { size: SMALL }),
    ]);
    const cut = rule(d`M${-length / 2} 0h${length}`, 0.3, [3, 3]);
    return layer({ x, y, turn }, [crops, cut, path(diamonds.join(''), { fill: BLACK }), words]);
  });
}

/** The terrain at true scale: a plan, then the tiles. */
export function trueScaleBoard(press: Press, view: Situation): Result<Leaflet[]> {
  const layout = tilesOf(press, view);
  const { cell, tiles } = layout;
  if (tiles.length > MOST_TILES) {
    const message = `At ${lengthOf(view.board.squareInches)} a square it would take ${tiles.length} pages, over the limit of ${MOST_TILES}. Use smaller squares, or print the map.`;
    return fail('limit', message, 'The board');
  }
  const terrain = terrainArt(sceneryOf(view), cell / 2, press.options.colour);
  const captions = new Map(
    lookAlikes(view).flatMap(({ name, squares }) =>
      squares.map((square) => [square, name] as const),
    ),
  );
  const leaflets = tiles.map((tile, at): Leaflet => {
    const marks = [
      ...terrainWindow(terrain, tile, cell),
      ...lettering(press, view, tile, cell, captions),
      ...joinMarks(press, layout, at, tile.width * cell, tile.height * cell),
    ];
    marks.push(
      press.type.label(`Tile ${at + 1}`, 5, -9, { size: 10, face: 'bold', align: 'left' }),
    );
    const x = (press.width - (tiles[0]?.width ?? 0) * cell) / 2;
    return {
      title: `Tile ${at + 1}`,
      trueScale: true,
      pages: [[layer({ x, y: BORDER }, marks)]],
    };
  });
  return ok([boardPlan(press, view, tiles), ...leaflets]);
}
