import {
  MARCHED_OFF,
  type Roster,
  type RosterCommand,
  type RosterUnit,
} from '#shared/present/rosters';
import { sum } from '#shared/util/lists';
import { present } from '#shared/util/words';

export interface RosterLayout {
  /** Each side's columns. A long command is split between several. */
  columns: RosterCommand[][][];
  /** The type size, and the height of a unit with the gap below it, in pixels. */
  size: number;
  rowHeight: number;
  /** A name has a line to itself, above its markers and SP. */
  stacked: boolean;
}

/** In ems. */
const TITLE = 2;
const GAP = 0.4;
const ROW = { plain: 1.45, stacked: 2.5 };
const TALLEST_ROW = 3.4;
/** Any longer name is cut short, so that it does not make all the others small. */
const WIDEST_NAME = 18;
/** A command's heading, as a share of a unit's row. */
export const HEADING_ROWS = 0.6;
/** A handful of units would otherwise dwarf the rest of the screen. */
const LARGEST_SHARE_OF_HEIGHT = 1 / 14;

/** Roughly, in ems. */
function widthOf(text: string): number {
  const square = text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu) ?? [];
  return 0.54 * text.length + 0.46 * square.length;
}

/** Always leaves room for the ✓ or ▸, so that the layout does not jump when one appears. */
function widthNeeded(
  { name, markers, counters, exited, startSp }: RosterUnit,
  stacked: boolean,
): number {
  const named = Math.min(WIDEST_NAME, widthOf(name));
  const marked = sum(
    present([...markers, counters, exited && MARCHED_OFF]).map(
      (marker) => 0.7 * widthOf(marker) + 0.8,
    ),
  );
  const figures = 1.9 + 1.1 * String(startSp).length;
  return 0.8 + GAP + (stacked ? Math.max(named, marked + figures) : named + marked + figures);
}

function rowsIn(column: readonly RosterCommand[]): number {
  return sum(column.map(({ heading, units }) => units.length + (heading ? HEADING_ROWS : 0)));
}

/** Columns of up to `rows`, with a command's heading above each of its parts. */
function inColumns(commands: readonly RosterCommand[], rows: number): RosterCommand[][] {
  const columns: RosterCommand[][] = [];
  let column: RosterCommand[] = [];
  for (const { heading, units: all } of commands) {
    let units = all;
    while (units.length > 0) {
      const room = Math.floor(rows - rowsIn([...column, { heading, units: [] }]));
      if (room < 1) {
        columns.push(column);
        column = [];
      } else {
        column.push({ heading, units: units.slice(0, room) });
        units = units.slice(room);
      }
    }
  }
  return [...columns, column];
}

/** Of all the ways to set both armies in columns, the one with the largest type. */
export function layOutRosters(
  rosters: readonly Roster[],
  width: number,
  height: number,
): RosterLayout {
  const armies = rosters.map(({ commands }) => commands);
  const units = armies.flat().flatMap((part) => part.units);
  const longest = Math.ceil(Math.max(2, ...armies.map(rowsIn)));
  const layouts: RosterLayout[] = [];
  for (const stacked of [false, true]) {
    const needed = Math.max(1, ...units.map((unit) => widthNeeded(unit, stacked)));
    const row = stacked ? ROW.stacked : ROW.plain;
    for (let most = longest; most >= 2; most--) {
      const columns = armies.map((army) => inColumns(army, most));
      const all = columns.flat();
      const rows = Math.max(1, ...all.map(rowsIn));
      const size = Math.min(
        width / (all.length * needed + GAP),
        height / (TITLE + rows * row),
        height * LARGEST_SHARE_OF_HEIGHT,
      );
      const rowHeight = Math.min(TALLEST_ROW * size, (height - TITLE * size) / rows);
      layouts.push({ columns, size, rowHeight, stacked });
    }
  }
  return layouts.reduce((best, one) => (one.size > best.size ? one : best));
}
