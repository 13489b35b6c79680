import { battlefieldOf } from '../../battle/battlefield/battlefields';
import type { BattleState, Unit } from '../../battle/state/state';
import { findUnit, isBareBase, isPresent, isStanding } from '../../battle/state/units';
import { partyHp } from '../../rules/schema/party';
import { checkBoard, checkFacings, checkOnBoard } from '../../rules/validate/board';
import { impossible, under, type Findings } from '../../rules/validate/findings';
import { partyFindings } from '../../rules/validate/party';
import { rulesetFindings } from '../../rules/validate/ruleset';
import { checkCommands, checkLesson } from '../../rules/validate/scenario';
import { quoted } from '../../util/words';
import { checkProgress } from './checkProgress';

/** Closed ground is no fault here: a change of rules can close the ground under a unit. */
function* checkUnit(state: BattleState, key: string, unit: Unit): Findings {
  const { ruleset, board } = state;
  if (unit.id !== key)
    yield impossible(`It is listed as ${quoted(key)}. The two must match.`, 'id');
  if (!(unit.dummy && isBareBase(unit)) && !ruleset.unitTypes.some(({ id }) => id === unit.type)) {
    yield impossible(`There is no unit type with the id ${quoted(unit.type)}.`, 'type');
  }
  yield* checkFacings(board, [{ value: unit.facing, path: ['facing'] }]);
  if (unit.sp < 0) yield impossible('It has lost more SP than it had.', 'sp');
  if (unit.sp > unit.startSp) {
    yield impossible(`It has more SP than the ${unit.startSp} that it began with.`, 'sp');
  }
  if (unit.party) yield* under(['party'], partyFindings(unit.party));
  if (unit.party && partyHp(unit.party) !== unit.sp) {
    yield impossible(`Its members have ${partyHp(unit.party)} HP, and this must match.`, 'sp');
  }
  if (unit.removed && isStanding(unit))
    yield impossible('A unit that was removed has no SP.', 'sp');
  if (unit.arrival && !isStanding(unit))
    yield impossible('A unit that has yet to come on has SP.', 'sp');
  if (unit.arrival) {
    yield* checkOnBoard(board, [{ value: unit.arrival.square, path: ['arrival', 'square'] }]);
  }
  for (const [index, marker] of unit.markers.entries()) {
    if (!ruleset.markers.some(({ id }) => id === marker)) {
      yield impossible(`There is no marker with the id ${quoted(marker)}.`, 'markers', index);
    } else if (unit.markers.indexOf(marker) < index) {
      yield impossible('It has this marker twice.', 'markers', index);
    }
  }
}

function* checkUnits(state: BattleState, valid: BattleState | null): Findings {
  const passed = state.ruleset === valid?.ruleset ? valid.units : {};
  if (state.units === passed) return;
  let isReorganised = false;
  for (const [key, unit] of Object.entries(state.units)) {
    const before = passed[key];
    if (unit === before) continue;
    isReorganised ||= unit.side !== before?.side || unit.command !== before.command;
    yield* under(['units', key], checkUnit(state, key, unit));
  }
  if (isReorganised) yield* checkCommands(state, 'setting.sides');
}

function* checkPlots(state: BattleState): Findings {
  for (const [index, { source }] of state.plots.entries()) {
    const gun = source.kind === 'gun' && findUnit(state, source.unit);
    if (gun === false || (gun && isPresent(gun))) continue;
    yield impossible('The gun that plotted this is not on the table.', 'plots', index, 'source');
  }
}

/**
 * What is impossible in a state of valid shape. Parts that it shares with `valid`, a state already
 * passed, are not looked at again, which keeps a long log quick to check.
 */
export function* checkState(state: BattleState, valid: BattleState | null = null): Findings {
  const changed = (...parts: (keyof BattleState)[]): boolean =>
    parts.some((part) => state[part] !== valid?.[part]);
  if (changed('ruleset')) yield* under(['ruleset'], rulesetFindings(state.ruleset));
  const squaresOf = (one: BattleState | null): string =>
    String(one?.objectives.map(({ square }) => square));
  if (changed('ruleset', 'board') || squaresOf(state) !== squaresOf(valid))
    yield* checkBoard(state);
  if (changed('setting')) yield* checkLesson(state, 'setting.lesson');
  yield* checkUnits(state, valid);
  if (changed('units', 'plots', 'seats')) yield* battlefieldOf(state).check(state);
  yield* checkPlots(state);
  yield* checkProgress(state, valid);
}
