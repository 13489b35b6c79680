import { commandMark } from '#shared/art/base';
import { coloursOf } from '#shared/art/palette';
import { exitsOf, type Base, type Ground, type Scene, type Veil } from '#shared/art/scene';
import type { ScenarioDraft, UnitDraft } from '#shared/edit/scenario/draft';
import { blankNumbers, isDummy, unitsAndDummies } from '#shared/edit/scenario/dummies';
import { rulesToEdit } from '#shared/edit/scenario/ownRules';
import { terrainOn, zonesOn } from '#shared/edit/scenario/paint';
import { facingOn, typeOfUnit, unitsOn } from '#shared/edit/scenario/units';
import { describeFacing } from '#shared/grid/facing';
import { gridOf } from '#shared/grid/grid';
import { isOnEdge } from '#shared/grid/layout';
import type { Square } from '#shared/grid/square';
import { startingStrength } from '#shared/rules/strength';
import { valueAt } from '#shared/rules/validate/findings';
import type { Problem } from '#shared/util/result';

// A draft may be invalid, so it cannot be set up as a battle and drawn from that.

function baseOf(
  draft: ScenarioDraft,
  unit: UnitDraft,
  validRules: boolean,
  number: number | undefined,
): Base {
  const { id, side, arrives } = unit;
  const name = isDummy(unit) ? `Dummy ${number}` : unit.name;
  const type = typeOfUnit(draft, unit);
  const full =
    type && validRules ? startingStrength(draft.ruleset, type, unit.party) : (type?.sp ?? 0);
  const sp = typeof unit.sp === 'number' ? unit.sp : full;
  const markers = rulesToEdit(draft)
    .markers.filter((marker) => unit.markers?.includes(marker.id))
    .map((marker) => ({ name: marker.name, symbol: marker.symbol }));
  const symbol = arrives === 'called' ? '?' : `T${typeof arrives === 'number' ? arrives : '?'}`;
  return {
    ...{ id, name, side, square: unit.at, sp, startSp: sp, acted: false },
    angle: draft.ruleset.movement.facing
      ? gridOf(draft.board).angleOf(facingOn(draft, unit))
      : null,
    command: commandMark(draft.sides[side].commands, unit.command),
    colour: draft.sides[side].colour,
    figure: type?.figure ?? 'spearmen',
    picture: unit.picture ?? type?.picture,
    markers: arrives === null ? markers : [{ name: 'Reinforcement', symbol }, ...markers],
    ...(unit.concealed && { veil: veilOf(unit, number) }),
  };
}

function veilOf(unit: UnitDraft, number: number | undefined): Veil | undefined {
  if (number === undefined) return unit.concealed && { kind: 'hidden' };
  return { kind: isDummy(unit) ? 'dummy' : 'blank', number };
}

export function draftScene(draft: ScenarioDraft, ground: Ground, validRules: boolean): Scene {
  // In a shared square, reinforcements come after the units that start there.
  const shown = unitsAndDummies(draft).toSorted(
    (a, b) => Number(a.arrives !== null) - Number(b.arrives !== null),
  );
  const numbers = blankNumbers(draft);
  const isShown = ({ square }: { square: Square }): boolean => gridOf(ground).has(square);
  return {
    ground,
    colours: coloursOf(draft.sides),
    bases: shown
      .map((unit) => baseOf(draft, unit, validRules, numbers.get(unit.id)))
      .filter(isShown),
    exits: exitsOf(draft.sides),
    objectives: draft.objectives
      .filter(isShown)
      .map((one) => ({ ...one, points: Number(one.points) || 0 })),
    plots: draft.offBoardFire
      .filter(isShown)
      .map((one) => ({ ...one, turn: Number(one.turn) || 0 })),
  };
}

/** The squares of the units, objectives and fire that have something wrong with them. */
export function faultySquares(draft: ScenarioDraft, problems: readonly Problem[]): Square[] {
  const squares = problems.flatMap(({ path = [] }) => {
    const item = valueAt(draft, path.slice(0, 2));
    return [valueAt(item, ['at']), valueAt(item, ['square']), path[1] === 'terrain' && path[2]];
  });
  return [...new Set(squares)]
    .filter((square) => typeof square === 'string')
    .filter((square) => gridOf(draft.board).has(square));
}

/** All that the board shows of a square, for a screen reader and the line over the board. */
export function describeDraftSquare(draft: ScenarioDraft, square: Square): string {
  const { sides, objectives, offBoardFire } = draft;
  const isHere = (one: { square: Square }): boolean => one.square === square;
  return [
    square,
    terrainOn(draft, square)?.name ?? 'unknown terrain',
    ...zonesOn(draft, square).map((side) => `${sides[side].name} zone`),
    ...exitsOf(sides)
      .filter(({ edge }) => isOnEdge(draft.board, square, edge))
      .map(({ side, edge }) => `${sides[side].name} exit to the ${edge}`),
    ...unitsOn(draft, square).map(({ id, side, name, facing, arrives, concealed }) => {
      const how =
        concealed === 'blank'
          ? `, blank base ${blankNumbers(draft).get(id)}`
          : concealed
            ? ', hidden'
            : '';
      const way = draft.ruleset.movement.facing ? ` facing ${describeFacing(facing)}` : '';
      const when =
        arrives === null ? '' : arrives === 'called' ? ' when called' : ` from turn ${arrives}`;
      return `${sides[side].name} ${name}${way}${when}${how}`;
    }),
    ...objectives.filter(isHere).map(({ name, points }) => `${name} worth ${points}`),
    ...offBoardFire.filter(isHere).map(({ turn }) => `off-board fire on turn ${turn}`),
  ].join(', ');
}
