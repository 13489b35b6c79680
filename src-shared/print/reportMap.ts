import { type Box, holds } from '../art/shapes';
import { boxInSquares, centreInSquares } from '../art/table';
import { placedUnits } from '../battle/movement/ground';
import type { Situation, Unit } from '../battle/state/state';
import { gridOf } from '../grid/grid';
import { type Point, SQUARE } from '../grid/square';
import { type Inks, type Trace, colouredInks, keyTo, traceLayers } from '../present/report/traces';
import { SIDES } from '../rules/schema/side';
import { numbered } from './armies';
import { inColour } from './ink/engrave';
import type { Block } from './layout/blocks';
import type { Press } from './layout/leaflet';
import { BLACK, type Drawn, SMALL, WHITE, layer } from './layout/marks';
import { cellToFit, mapDrawing, windowsOn } from './mapDrawing';

/** Each unit's number, by id. */
export type Numbers = ReadonlyMap<string, number>;

const LARGEST_CELL = 44;

/**
 * Units keep the numbers on their printed labels, which come from `setUp`. Units added in play
 * follow the last number that the report shows, since a gap would reveal a hidden reinforcement.
 */
export function numbersOf(setUp: Situation, end: Situation): Numbers {
  const isShown = (unit?: Unit): boolean => Boolean(unit && (end.verdict ?? !unit.arrival));
  return new Map(
    SIDES.flatMap((side) => {
      const labelled = numbered(setUp, side).filter(({ unit }) => isShown(end.units[unit.id]));
      const last = labelled.at(-1)?.number ?? 0;
      const added = Object.values(end.units)
        .filter((unit) => unit.side === side && !setUp.units[unit.id])
        .map((unit, at) => ({ unit, number: last + at + 1 }));
      return [...labelled, ...added].map(({ unit, number }) => [unit.id, number] as const);
    }),
  );
}

function inksFor({ options }: Press): Inks {
  const plain = { 0: { core: BLACK, edge: WHITE }, 1: { core: WHITE, edge: BLACK } };
  return options.colour ? colouredInks(WHITE) : plain;
}

/** The whole board if it fits in one piece, and otherwise the parts where anything is. */
function windowsFor(press: Press, view: Situation, traces: readonly Trace[]): Box[] {
  const board = boxInSquares(view.board);
  const whole = windowsOn(press, board);
  const squares = [
    ...placedUnits(view).map(({ at }) => at),
    ...traces.flatMap((one) => one.squares),
  ];
  const points = squares.map((square) => centreInSquares(view.board, square));
  if (whole.length === 1 || points.length === 0) return whole;
  const span = (axis: keyof Point, size: number): [number, number] => {
    const values = points.map((point) => Math.floor(point[axis]));
    const from = Math.max(0, Math.min(...values) - 1);
    return [from, Math.min(size, Math.max(...values) + 2) - from];
  };
  const [[x, width], [y, height]] = [span('x', board.width), span('y', board.height)];
  return windowsOn(press, { x, y, width, height }).filter((window) =>
    points.some((point) => holds(window, point)),
  );
}

/** A position with the arrows that led to it, within `fit` unless its squares would be too small. */
export function turnMaps(
  press: Press,
  { view, traces }: { view: Situation; traces: readonly Trace[] },
  numbers: Numbers,
  fit: { width: number; height: number },
): Drawn[] {
  const { under, over } = traceLayers(gridOf(view.board), traces, inksFor(press));
  const story = { numbers, under: inColour(under), over: inColour(over) };
  return windowsFor(press, view, traces).map((window) => {
    const cell = cellToFit(window, fit.width, fit.height, LARGEST_CELL);
    return mapDrawing(press, view, { window, cell, reader: null, story });
  });
}

/** What the arrows mean, for those kinds that the report has. */
export function traceKey(press: Press, traces: readonly Trace[]): Block {
  const [indent, height] = [30, 18];
  let x = 0;
  const marks = keyTo(traces, inksFor(press)).map(({ name, sample }) => {
    const left = x;
    x += indent + press.type.width(name, { size: SMALL }) + 12;
    return layer({ x: left, y: height / 2 }, [
      layer({ x: indent / 2, scale: 34 / SQUARE }, inColour(sample)),
      press.type.label(name, indent, 0, { size: SMALL, align: 'left' }),
    ]);
  });
  return () => (marks.length > 0 ? [{ height, marks, gap: 3 }] : []);
}
