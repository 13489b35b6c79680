import { type Box, boxAround, rect, scaled } from '../art/shapes';
import { boxInSquares } from '../art/table';
import type { Situation } from '../battle/state/state';
import { sceneryOf } from '../present/scene';
import { lengthOf } from '../util/lengths';
import { counted } from '../util/words';
import { terrainArt, terrainWindow } from './ink/ground';
import { type Block, steps } from './layout/blocks';
import { type Leaflet, type Press, flowed, masthead } from './layout/leaflet';
import { BLACK, SMALL, WHITE, frame, layer } from './layout/marks';
import { lookAlikeNotes } from './mapKey';

/** The whole board with its tiles, which are in squares, numbered on it. */
export function boardPlan(press: Press, view: Situation, tiles: readonly Box[]): Leaflet {
  const { squareInches } = view.board;
  const board = boxInSquares(view.board);
  const diagram: Block = ({ type, width }) => {
    const cell = Math.min(width / board.width, (press.height - 190) / board.height);
    const terrain = terrainArt(sceneryOf(view), cell, press.options.colour);
    const sheets = tiles.flatMap((tile, at) => {
      const box = scaled(tile, cell);
      const size = Math.min(box.width, box.height) > 40 ? 13 : SMALL;
      const style = { size, face: 'bold', fill: WHITE } as const;
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const plate = rect(
        boxAround(x, y, type.width(`${at + 1}`, style) + size * 0.6, size * 1.35),
        3,
        { fill: BLACK },
      );
      return [frame(box, 1.6), plate, type.label(`${at + 1}`, x, y, style)];
    });
    const marks = [...terrainWindow(terrain, board, cell), ...sheets];
    return [
      {
        height: board.height * cell,
        gap: 12,
        marks: [layer({ x: (width - board.width * cell) / 2 }, marks)],
      },
    ];
  };
  const how = steps([
    `Print the ${counted(tiles.length, 'tile')} at 100%, not “fit to page”. A square should measure ${lengthOf(squareInches)}.`,
    'Trim the top and left of each tile along the crop marks. Leave the other margins on, to take the glue.',
    'Starting from tile 1, lay each over its neighbours’ margins so that the diamonds are whole.',
  ]);
  const head = masthead(press, view.setting.name, 'Board\nHow the tiles fit');
  return {
    title: 'Board plan',
    pages: flowed(press, head, [{ columns: 1, blocks: [how, diagram, ...lookAlikeNotes(view)] }]),
  };
}
