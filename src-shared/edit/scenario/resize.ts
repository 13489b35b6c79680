import { gridOf } from '../../grid/grid';
import { shifted, shiftedWithin } from '../../grid/layout';
import type { GridSize, Square } from '../../grid/square';
import { assertDefined, fail, ok, type Result } from '../../util/result';
import { quoted } from '../../util/words';
import { shiftedWith } from '../backdrop';
import type { ScenarioDraft } from './draft';
import { isDummy, placingOf, unitsAndDummies } from './dummies';
import { gapsOpened } from './regrid';
import { nearestSquare, roomFor } from './units';

export interface Resizing extends GridSize {
  /** The edges at which columns and rows are added or cut. */
  columnsAt: 'east' | 'west';
  rowsAt: 'south' | 'north';
}

export interface Resized {
  scenario: ScenarioDraft;
  /** Whatever stood on a square that is cut, and where it goes instead. */
  displaced: { name: string; from: Square; to: Square }[];
  /** Hexes that shift by an odd number of lines change their neighbours, which may open gaps. */
  gaps: string[];
}

/** Terrain and zones are cut with their squares. Units, dummies, objectives and fire never are. */
export function resized(draft: ScenarioDraft, resizing: Resizing): Result<Resized> {
  const { columns, rows } = resizing;
  const across = resizing.columnsAt === 'west' ? columns - draft.board.columns : 0;
  const down = resizing.rowsAt === 'north' ? rows - draft.board.rows : 0;
  const grid = gridOf({ ...draft.board, columns, rows });
  const moved = (square: Square): Square | null => shifted(resizing, square, across, down);
  const atEdge = (square: Square): Square => shiftedWithin(resizing, square, across, down);

  const terrain = Object.entries(draft.board.terrain).flatMap(([square, id]) => {
    const to = moved(square);
    return to && gridOf(draft.board).has(square) ? [[to, id] as const] : [];
  });
  const [first, second] = draft.sides;
  const zoneOf = (zone: Square[]): Square[] => zone.flatMap((square) => moved(square) ?? []);
  const scenario: ScenarioDraft = {
    ...draft,
    board: { ...draft.board, columns, rows, terrain: Object.fromEntries(terrain) },
    sides: [
      { ...first, zone: zoneOf(first.zone) },
      { ...second, zone: zoneOf(second.zone) },
    ],
    units: draft.units.map((unit) => ({ ...unit, at: moved(unit.at) ?? '' })),
    ...(draft.dummies && {
      dummies: draft.dummies.map((dummy) => ({ ...dummy, at: moved(dummy.at) ?? '' })),
    }),
    objectives: draft.objectives.map((one) => ({ ...one, square: moved(one.square) ?? '' })),
    offBoardFire: draft.offBoardFire.map((fire) => ({ ...fire, square: atEdge(fire.square) })),
  };

  const { picture } = draft.board;
  if (picture) scenario.board.picture = shiftedWith(draft.board, picture, across, down);

  const displaced: Resized['displaced'] = [];
  const crowded = (name: string): Result<Resized> =>
    fail('no-room', `${columns} × ${rows} has no room for ${quoted(name)}. Delete some first.`);
  for (const [index, unit] of unitsAndDummies(scenario).entries()) {
    if (unit.at !== '') continue;
    const from = assertDefined(unitsAndDummies(draft)[index], 'the unit as it was').at;
    const to = nearestSquare(grid, atEdge(from), roomFor(scenario, unit));
    if (!to) return crowded(unit.name);
    assertDefined(isDummy(unit) ? placingOf(scenario, unit.id) : unit, 'the unit').at = to;
    displaced.push({ name: unit.name, from, to });
  }
  for (const [index, objective] of scenario.objectives.entries()) {
    if (objective.square !== '') continue;
    const from = assertDefined(draft.objectives[index], 'the objective as it was').square;
    const taken = scenario.objectives.map(({ square }) => square);
    const free = grid.all.filter((square) => !taken.includes(square));
    const to = nearestSquare(grid, atEdge(from), free);
    if (!to) return crowded(objective.name);
    objective.square = to;
    displaced.push({ name: objective.name, from, to });
  }
  for (const { square: from, turn } of draft.offBoardFire) {
    if (!moved(from)) displaced.push({ name: `Fire of turn ${turn}`, from, to: atEdge(from) });
  }
  return ok({ scenario, displaced, gaps: gapsOpened(draft, scenario, moved) });
}
