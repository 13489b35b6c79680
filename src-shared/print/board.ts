import { boxAround, d, path, rect, scaled, type Box } from '../art/shapes';
import { boxInSquares } from '../art/table';
import { tilingOf } from '../art/tilings/tilings';
import type { Situation } from '../battle/state/state';
import { gridOf } from '../grid/grid';
import { sceneryOf } from '../present/scene';
import { lengthOf } from '../util/lengths';
import { count } from '../util/lists';
import { fail, ok, type Result } from '../util/result';
import { counted } from '../util/words';
import { lettering } from './boardLettering';
import { terrainArt, terrainWindow } from './ink/ground';
import { steps, type Block } from './layout/blocks';
import { RULER_HEIGHT, flowed, masthead, type Leaflet, type Press } from './layout/leaflet';
import { BLACK, INCH, SMALL, WHITE, frame, layer, rule, type Mark } from './layout/marks';
import { lookAlikeNotes, lookAlikes } from './map';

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

/** No straight join misses every hex, so hexes take the fewest tiles that will hold them. */
function evenTile(room: number, cell: number, length: number): number {
  return length / Math.ceil((length * cell) / room);
}

function tilesOf(press: Press, { board }: Situation): Tiles {
  const cell = board.squareInches * INCH;
  const whole = boxInSquares(board);
  const perTile = tilingOf(board).isFlush ? squaresPerTile : evenTile;
  const width = perTile(press.width - 2 * BORDER, cell, whole.width);
  const height = perTile(press.height - RULER_HEIGHT - 2 * BORDER, cell, whole.height);
  const along = Math.ceil(whole.width / width - 1e-9);
  const down = Math.ceil(whole.height / height - 1e-9);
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

/** Crop marks at the corners and, on each joined edge, half diamonds that the next tile completes. */
function joinMarks({ type }: Press, { along, down }: Tiles, index: number, size: Box): Mark[] {
  const { width, height } = size;
  const [column, row] = [index % along, Math.floor(index / along)];
  const edges = [
    [row > 0, index - along, width / 2, 0],
    [column < along - 1, index + 1, width, height / 2],
    [row < down - 1, index + along, width / 2, height],
    [column > 0, index - 1, 0, height / 2],
  ] as const;
  return edges.map(([joined, to, x, y], quarter) => {
    const [turn, length] = [90 * quarter, quarter % 2 === 0 ? width : height];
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
  const [one, many] = gridOf(view.board).words;
  if (tiles.length > MOST_TILES) {
    const message = `At ${lengthOf(view.board.squareInches)} a ${one} it would take ${tiles.length} pages, over the limit of ${MOST_TILES}. Use smaller ${many}, or print the map.`;
    return fail('limit', message, 'The board');
  }
  const terrain = terrainArt(sceneryOf(view), cell / 2, press.options.colour);
  const captions = new Map(
    lookAlikes(view).flatMap(({ name, squares }) =>
      squares.map((square) => [square, name] as const),
    ),
  );
  const x = (press.width - (tiles[0]?.width ?? 0) * cell) / 2;
  const leaflets = tiles.map((tile, at): Leaflet => {
    const title = `Tile ${at + 1}`;
    const marks = [
      ...terrainWindow(terrain, tile, cell),
      ...lettering(press, view, tile, cell, captions),
      ...joinMarks(press, layout, at, scaled(tile, cell)),
      press.type.label(title, 5, -9, { size: 10, face: 'bold', align: 'left' }),
    ];
    return { title, trueScale: true, pages: [[layer({ x, y: BORDER }, marks)]] };
  });
  return ok([boardPlan(press, view, tiles), ...leaflets]);
}

/** The whole board with its tiles, which are in squares, numbered on it. */
function boardPlan(press: Press, view: Situation, tiles: readonly Box[]): Leaflet {
  const { squareInches } = view.board;
  const grid = gridOf(view.board);
  const board = boxInSquares(view.board);
  const diagram: Block = ({ type, width }) => {
    const cell = Math.min(width / board.width, (press.height - 190) / board.height);
    const terrain = terrainArt(sceneryOf(view), cell, press.options.colour);
    const sheets = tiles.flatMap((tile, at) => {
      const box = scaled(tile, cell);
      const size = Math.min(box.width, box.height) > 40 ? 13 : SMALL;
      const style = { size, face: 'bold', fill: WHITE } as const;
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const number = `${at + 1}`;
      const plate = boxAround(x, y, type.width(number, style) + size * 0.6, size * 1.35);
      return [frame(box, 1.6), rect(plate, 3, { fill: BLACK }), type.label(number, x, y, style)];
    });
    const marks = [...terrainWindow(terrain, board, cell), ...sheets];
    const x = (width - board.width * cell) / 2;
    return [{ height: board.height * cell, gap: 12, marks: [layer({ x }, marks)] }];
  };
  const how = steps([
    `Print the ${counted(tiles.length, 'tile')} at 100%, not “fit to page”. A ${grid.words[0]} should measure ${lengthOf(squareInches)}${grid.shape === 'square' ? '' : ' across its flats'}.`,
    'Trim the top and left of each tile along the crop marks. Leave the other margins on, to take the glue.',
    'Starting from tile 1, lay each over its neighbours’ margins so that the diamonds are whole.',
  ]);
  const head = masthead(press, view.setting.name, 'Board\nHow the tiles fit');
  const blocks = [how, diagram, lookAlikeNotes(view)];
  return { title: 'Board plan', pages: flowed(press, head, [{ columns: 1, blocks }]) };
}
