import { isPlaced } from '../../battle/movement/ground';
import type { BattleState, Unit } from '../../battle/state/state';
import { findUnit, hasBoard, isPresent, isStanding } from '../../battle/state/units';
import { partyHp } from '../../rules/schema/party';
import { checkBoard, checkOnBoard, checkStacking } from '../../rules/validate/board';
import { type Finding, type Findings, type Path, under } from '../../rules/validate/findings';
import { partyFindings } from '../../rules/validate/party';
import { rulesetFindings } from '../../rules/validate/ruleset';
import { checkLesson, checkSides } from '../../rules/validate/scenario';
import { quoted } from '../../util/words';
import { checkProgress } from './checkProgress';

function impossible(message: string, ...path: Path): Finding {
  return { code: 'bad-state', message, path };
}

/** Closed ground is no fault here: a change of rules can close the ground under a unit. */
function* checkUnit(state: BattleState, key: string, unit: Unit): Findings {
  const { ruleset, board } = state;
  if (unit.id !== key)
    yield impossible(`It is listed as ${quoted(key)}. The two must match.`, 'id');
  if (!ruleset.unitTypes.some(({ id }) => id === unit.type)) {
    yield impossible(`There is no unit type with the id ${quoted(unit.type)}.`, 'type');
  }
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
  if (!hasBoard(state) && isPlaced(unit)) {
    yield impossible('In an umpired game no unit has a square.', 'at');
  } else if (
    (hasBoard(state) && isPresent(unit) !== isPlaced(unit)) ||
    (unit.arrival && !isStanding(unit))
  ) {
    yield impossible('A unit is on the board from its arrival until it has no SP left.', 'at');
  }
  if (isPlaced(unit)) yield* checkOnBoard(board, [{ value: unit.at, path: ['at'] }]);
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
  const sameTable =
    state.ruleset === valid?.ruleset &&
    state.board === valid.board &&
    state.umpired === valid.umpired &&
    state.setting === valid.setting;
  if (sameTable && state.units === valid.units) return;
  const keys = Object.keys(state.units);
  const held = new Set<string | null>();
  let stacked = false;
  let mustered = keys.length !== Object.keys(valid?.units ?? {}).length || !sameTable;
  for (const key of keys) {
    const [unit, before] = [state.units[key], valid?.units[key]];
    if (!unit) continue;
    stacked ||= unit.at !== null && held.has(unit.at);
    held.add(unit.at);
    if (sameTable && unit === before) continue;
    mustered ||= unit.side !== before?.side || unit.command !== before.command;
    yield* under(['units', key], checkUnit(state, key, unit));
  }
  for (const finding of mustered ? checkSides(state, 'setting.sides') : []) {
    // An umpire may start with nobody, and add units as they are needed.
    if (hasBoard(state) || finding.code !== 'empty-side') yield finding;
  }
  if (!stacked) return;
  const placed = Object.values(state.units).filter(isPlaced);
  const squares = placed.map(({ id, at }) => ({ value: at, path: ['units', id, 'at'] }));
  yield* checkStacking(state, squares);
}

function* checkPlots(state: BattleState): Findings {
  for (const [index, { square, source }] of state.plots.entries()) {
    const path = ['plots', index];
    if (hasBoard(state))
      yield* checkOnBoard(state.board, [{ value: square, path: [...path, 'square'] }]);
    if (source.kind !== 'gun') continue;
    const gun = findUnit(state, source.unit);
    if (!gun || !isPresent(gun)) {
      yield impossible('The gun that plotted this is not on the table.', ...path, 'source');
    }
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
  if (!hasBoard(state) && state.seats.some(Boolean)) {
    yield impossible('The computer cannot play with no board.', 'seats');
  }
  yield* checkPlots(state);
  yield* checkProgress(state, valid);
}
