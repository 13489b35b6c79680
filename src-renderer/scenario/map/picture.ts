import { commandMark } from '#shared/art/base';
import { coloursOf } from '#shared/art/palette';
import type { Base, Ground, Scene } from '#shared/art/scene';
import type { ScenarioDraft, UnitDraft } from '#shared/edit/scenario/draft';
import { terrainOn, zonesOn } from '#shared/edit/scenario/paint';
import { typeOfUnit, unitsOn } from '#shared/edit/scenario/units';
import { gridOf } from '#shared/grid/grid';
import type { Square } from '#shared/grid/square';
import { startingStrength } from '#shared/rules/strength';
import { valueAt } from '#shared/rules/validate/findings';
import type { Problem } from '#shared/util/result';

// A draft may be invalid, so it cannot be set up as a battle and drawn from that.

function baseOf(draft: ScenarioDraft, unit: UnitDraft, validRules: boolean): Base {
  const { id, name, side, facing, arrives } = unit;
  const type = typeOfUnit(draft, unit);
  const sp =
    type && validRules ? startingStrength(draft.ruleset, type, unit.party) : (type?.sp ?? 0);
  const turn = typeof arrives === 'number' ? arrives : '?';
  return {
    ...{ id, name, side, square: unit.at, sp, startSp: sp, acted: false },
    angle: gridOf(draft.board).angleOf(facing),
    command: commandMark(draft.sides[side].commands, unit.command),
    colour: draft.sides[side].colour,
    figure: type?.figure ?? 'spearmen',
    picture: unit.picture ?? type?.picture,
    markers: arrives === null ? [] : [{ name: 'Reinforcement', symbol: `T${turn}` }],
  };
}

export function draftScene(
  draft: ScenarioDraft,
  ground: Ground,
  validRules: boolean,
  picked?: UnitDraft,
): Scene {
  // Of the units that share a square, the picked one shows, or else the one that starts there.
  const rank = (unit: UnitDraft): number => (unit === picked ? 2 : Number(unit.arrives === null));
  const shown = new Map(draft.units.toSorted((a, b) => rank(a) - rank(b)).map((u) => [u.at, u]));
  const isShown = ({ square }: { square: Square }): boolean => gridOf(ground).has(square);
  return {
    ground,
    colours: coloursOf(draft.sides),
    bases: [...shown.values()].map((unit) => baseOf(draft, unit, validRules)).filter(isShown),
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
    ...unitsOn(draft, square).map(({ side, name, facing, arrives }) => {
      const when = arrives === null ? '' : ` from turn ${arrives}`;
      return `${sides[side].name} ${name} facing ${facing}${when}`;
    }),
    ...objectives.filter(isHere).map(({ name, points }) => `${name} worth ${points}`),
    ...offBoardFire.filter(isHere).map(({ turn }) => `off-board fire on turn ${turn}`),
  ].join(', ');
}
