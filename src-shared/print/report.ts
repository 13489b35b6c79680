import type { Box } from '../art/shapes';
import { boxInSquares, centreInSquares } from '../art/table';
import type { Battle } from '../battle/history/history';
import { placedUnits } from '../battle/movement/ground';
import type { Situation, Unit } from '../battle/state/state';
import { viewFor, type View } from '../battle/view';
import { gridOf } from '../grid/grid';
import { SQUARE, type Point } from '../grid/square';
import type { Chapter } from '../present/report/account';
import { LUCK_HEADS, LUCK_NOTE, luckRows, reportOf, type Report } from '../present/report/report';
import { colouredInks, keyTo, traceLayers, type Inks, type Trace } from '../present/report/traces';
import { hasUnits, type Roster } from '../present/rosters';
import { SIDES } from '../rules/schema/side';
import { sentences } from '../util/words';
import { bothArmies, numberCell, numbered } from './armies';
import { inColour } from './ink/engrave';
import {
  centred,
  heading,
  paragraph,
  prose,
  section,
  sequence,
  smallPrint,
  stacked,
  together,
  type Block,
} from './layout/blocks';
import { figures, grid, type TableCell } from './layout/grid';
import { flowed, masthead, type Leaflet, type Press } from './layout/leaflet';
import { BLACK, SMALL, WHITE, layer, type Drawn } from './layout/marks';
import { terrainKey } from './map';
import { mapDrawing } from './mapDrawing';
import { cellToFit, showsWhole, windowsOn } from './mapWindows';
import { objectivesGrid } from './reference/victory';

/** Each unit's number, by id. */
type Numbers = ReadonlyMap<string, number>;

const LARGEST_CELL = 44;
export const READING = { size: 9.5, gap: 5 };
const GUTTER = 10;
/** The narrowest column in which a turn's account is set beside its map. */
const NARROWEST = 160;

/**
 * Units keep the numbers on their printed labels, which come from `setUp`. Units added in play
 * follow the last number that the report shows, since a gap would reveal a hidden reinforcement.
 */
function numbersOf(setUp: Situation, end: Situation): Numbers {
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

function inksFor({ options, colours }: Press): Inks {
  const plain = { 0: { core: BLACK, edge: WHITE }, 1: { core: WHITE, edge: BLACK } };
  return options.colour ? colouredInks(colours) : plain;
}

/** The whole board if it fits in one piece, and otherwise the parts where anything is. */
function windowsFor(press: Press, view: Situation, traces: readonly Trace[]): Box[] {
  const board = boxInSquares(view.board);
  const whole = windowsOn(press, view, board);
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
  return windowsOn(press, view, { x, y, width, height }).filter((window) =>
    squares.some((square) => showsWhole(view.board, window, square)),
  );
}

/** A position with the arrows that led to it, within `fit` unless its squares would be too small. */
function turnMaps(
  press: Press,
  { view, traces }: { view: Situation; traces: readonly Trace[] },
  numbers: Numbers,
  fit: { width: number; height: number },
): Drawn[] {
  const { under, over } = traceLayers(gridOf(view.board), traces, inksFor(press));
  const story = { numbers, under: inColour(under), over: inColour(over) };
  return windowsFor(press, view, traces).map((window) => {
    const cell = cellToFit(view, window, fit, LARGEST_CELL);
    return mapDrawing(press, view, { window, cell, reader: null, story });
  });
}

/** What the arrows mean, for those kinds that the report has. */
function traceKey(press: Press, traces: readonly Trace[]): Block {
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

/** With `numbers`, it is also the key to the maps. */
function rosterGrid({ type }: Press, army: Roster, numbers?: Numbers): Block {
  const { side, name, counts, commands } = army;
  const tag = (id: string): TableCell => numberCell(type, side, numbers?.get(id) ?? 0);
  const columns = [{ head: '' }, { head: name, grows: true }, figures(counts), { head: '' }];
  const rows = commands.flatMap(({ heading, units }): TableCell[][] => [
    ...(heading ? [['', [{ bold: heading }]]] : []),
    ...units.map((unit) => [
      tag(unit.id),
      unit.name,
      `${unit.sp} of ${unit.startSp}`,
      unit.condition,
    ]),
  ]);
  const first = numbers ? 0 : 1;
  return grid({
    columns: columns.slice(first),
    rows: rows.map((row) => row.slice(first)),
    padding: 1,
  });
}

/** The map with the account beside it, two turns to a page; or under the account, if it is large. */
export function besideMap(
  press: Press,
  turn: { view: View; traces: Trace[] },
  numbers: Numbers,
  account: Block,
): Block {
  const fit = { width: press.width - NARROWEST - GUTTER, height: press.height / 2 - 50 };
  const maps = turnMaps(press, turn, numbers, fit);
  const [map] = maps;
  if (map && maps.length === 1 && map.width <= fit.width) {
    const x = map.width + GUTTER;
    const text = stacked(account({ ...press, width: press.width - x }));
    const height = Math.max(map.height, text.height + GUTTER);
    const marks = [...map.marks, layer({ x, y: GUTTER }, text.marks)];
    if (height < press.height * 0.8) return () => [{ height, gap: 3, marks }];
  }
  return together([account, centred(maps)], press.height * 0.8);
}

function chapterBlock(press: Press, chapter: Chapter, numbers: Numbers): Block {
  const { title, cost, paragraphs, position, traces } = chapter;
  const texts = [[{ bold: cost }], ...paragraphs];
  const account = sequence(texts.map((text) => paragraph(text, READING)));
  if (position?.kind === 'map') {
    return sequence(heading(title), besideMap(press, { ...position, traces }, numbers, account));
  }
  const rosters = position && bothArmies(position.rosters, (army) => rosterGrid(press, army));
  return sequence(heading(title), together([account, rosters], press.height / 2));
}

function deployment(press: Press, view: View, { chapters }: Report, numbers: Numbers): Block[] {
  const fit = { width: press.width, height: 340 };
  const traces = chapters.flatMap((chapter) => chapter.traces);
  return [
    heading('The armies as they deployed'),
    centred(turnMaps(press, { view, traces: [] }, numbers, fit)),
    terrainKey(press, view),
    traceKey(press, traces),
  ];
}

/** The story of a battle. Until it is over, this holds nothing that either side may not read. */
export function battleReport(press: Press, battle: Battle): Leaflet {
  const report = reportOf(battle);
  const { summary, headline, outcome, score, opening, end, armies, turningPoints } = report;
  const numbers = numbersOf(viewFor('host', battle.opening), end);
  const map = opening.kind === 'map' ? opening.view : undefined;
  const briefings = armies
    .filter(({ briefing }) => briefing !== '')
    .map(({ name, briefing }) => paragraph([{ bold: `${name}: ` }, briefing], READING));
  const points = turningPoints.map(({ turn, title, text }) =>
    paragraph([{ bold: `Turn ${turn}: ${title}. ` }, text], READING),
  );
  const mustered = armies.some(hasUnits);
  const losses = bothArmies(armies, (army) => [
    rosterGrid(press, army, map && numbers),
    paragraph(army.losses),
    ...army.commandReports.map(({ name, text }) => paragraph([{ bold: `${name}. ` }, text])),
  ]);
  const luck = bothArmies(armies, (army) => {
    const columns = [{ head: army.name, grows: true }, ...LUCK_HEADS.map(figures)];
    return grid({ columns, rows: luckRows(army) });
  });
  const blocks = [
    paragraph([{ bold: `${headline}. ` }, sentences(outcome, score)], { size: 12 }),
    prose(summary, READING),
    map && deployment(press, map, report, numbers),
    end.objectives.length > 0 && section('Objectives', objectivesGrid(end)),
    mustered && section('Losses', losses),
    section('Briefings', briefings),
    section('Turning points', points),
    mustered && section('Luck', paragraph(report.fortune, READING), luck, smallPrint(LUCK_NOTE)),
    report.chapters.map((chapter) => chapterBlock(press, chapter, numbers)),
  ];
  const head = masthead(press, report.title, 'Battle report');
  return { title: 'Battle report', pages: flowed(press, head, [{ columns: 1, blocks }]) };
}
