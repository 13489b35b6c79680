import { path, polygon } from '../../art/shapes';
import { centreInSquares } from '../../art/table';
import { gridOf } from '../../grid/grid';
import { SQUARE } from '../../grid/square';
import { combatEffects, movementEffects } from '../../rules/wording';
import { capitalised, present, sentences } from '../../util/words';
import { swatch } from '../ink/ground';
import { frontArrow } from '../ink/pieces';
import {
  entry,
  section,
  sequence,
  smallPrint,
  textBox,
  together,
  type Block,
  type Content,
} from '../layout/blocks';
import { grid, picture, type TableCell } from '../layout/grid';
import { BLACK, SMALL, SMALL_BOLD, TINT, WHITE, layer, rule, type Mark } from '../layout/marks';
import type { Typesetter } from '../layout/typesetter';
import type { Usage } from './usage';

const CELL = 13;
const SWATCH = 17;

/** Asks the grid for each square's arc, so the picture cannot disagree with play. */
function arcsPicture(type: Typesetter): Mark[] {
  const size = { columns: 5, rows: 5 };
  const sample = gridOf(size);
  const outline = polygon(
    sample.outline.map(({ x, y }) => ({ x: (x * CELL) / SQUARE, y: (y * CELL) / SQUARE })),
  );
  const filled = (fill: string): Mark => path(outline, { stroke: BLACK, width: 0.3, fill });
  const squares = sample.all.map((square) => {
    const { x, y } = centreInSquares(size, square);
    const arc = square === 'C3' ? null : sample.arcOf('C3', 'north', square);
    const marks = {
      front: [filled(TINT), type.label('F', 0, 0, SMALL_BOLD)],
      flank: [filled(WHITE)],
      rear: [filled(WHITE), type.label('R', 0, 0, { size: SMALL })],
    };
    const unit = [frontArrow(0, 5), path('M-5 0h10v5h-10Z', { fill: BLACK })];
    return layer({ x: x * CELL, y: y * CELL }, arc ? marks[arc] : unit);
  });
  return [...squares, rule(`M0 0h${5 * CELL}v${5 * CELL}h${-5 * CELL}Z`, 0.8)];
}

const arcs: Block = ({ type, width }) => {
  const text =
    'The front arc (F) spreads from the unit and includes its diagonals. The rear arc (R) leaves its diagonals out. Every other square is flank. Count all distances in steps along rows and columns.';
  const words = textBox(type, [{ bold: 'Arcs. ' }, text], width - 5 * CELL - 9);
  const marks = [...words.marks, layer({ x: width - 5 * CELL - 0.5, y: 1 }, arcsPicture(type))];
  return [{ height: Math.max(words.height, 5 * CELL + 2), marks, gap: 4 }];
};

function terrainGrid({ terrain, traits }: Usage, colour: boolean, size: number): Content {
  const cell = (effects: string[]): string => capitalised(effects.join('; ')) || '–';
  const rows = terrain.flatMap((ground): TableCell[][] => {
    const moving = movementEffects({ traits }, ground);
    // Given as a number, so that players can compare one terrain's height with another's.
    const height = ground.height > 0 && `height ${ground.height}`;
    const fighting = present([...combatEffects({ ...ground, height: 0 }), height]);
    if (moving.length + fighting.length === 0) return [];
    const look = picture(size, size, swatch(ground, size, colour));
    return [[look, [{ bold: ground.name }], cell(moving), cell(fighting)]];
  });
  const columns = ['', 'Terrain', 'Movement', 'Combat'].map((head, at) => ({
    head,
    size: SMALL,
    grows: at > 1,
  }));
  const notes = terrain.map(({ name, notes }) => notes.trim() && entry(name, notes));
  const key = sentences(
    terrain.some(({ height }) => height > 0) && 'Other ground has height 0.',
    terrain.some(({ roadBonus }) => roadBonus > 0) &&
      'For a bonus to Move, the unit must also start on such ground.',
  );
  return [rows.length > 0 && together([grid({ columns, rows }), key && smallPrint(key)]), notes];
}

export function movementSection(usage: Usage, colour: boolean): Content {
  const { ruleset, terrain, attacks } = usage;
  const sight = sentences(
    'Trace it from centre to centre.',
    `Any unit${terrain.some(({ blocksSight }) => blocksSight) ? ' or blocking terrain' : ''} in between stops it; at an exact corner, only if both squares there do.`,
    terrain.some(({ height }) => height > 0) &&
      'To or from a square with any height, it passes over units.',
  );
  return section(
    'Movement and terrain',
    entry(
      'Moving',
      'Step up to Move squares, never diagonally or through a unit, then face any way. Stop on entering the square directly in front of an enemy. Turning on the spot does not count as moving.',
    ),
    ruleset.switches.stuckIn &&
      entry(
        'Stuck in',
        'A unit that starts directly in front of an enemy either stays, and may turn and fight, or withdraws one square and makes no attack.',
      ),
    arcs,
    attacks.some((attack) => attack !== 'melee') && entry('Line of sight', sight),
    (room) => sequence(terrainGrid(usage, colour, room.type.tight ? CELL : SWATCH))(room),
  );
}
