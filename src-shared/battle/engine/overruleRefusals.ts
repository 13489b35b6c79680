import type { Square } from '../../grid/square';
import { rulesWithSequence } from '../../rules/schema/sequence';
import type { Side } from '../../rules/schema/side';
import { refuseFacing } from '../../rules/validate/board';
import { refusalOf } from '../../rules/validate/problems';
import { rulesetFindings } from '../../rules/validate/ruleset';
import { readShape } from '../../rules/validate/shape';
import { LIMITS } from '../../util/limits';
import { fail, type Failure } from '../../util/result';
import { quoted } from '../../util/words';
import { battlefieldOf } from '../battlefield/battlefields';
import { fitsAmong, unitsAt, type Sharer } from '../movement/ground';
import { setDownAt } from '../movement/makingWay';
import { overruleSchema, type Overrule, type OverruleOf } from '../state/actions';
import type { Amendment } from '../state/events';
import { throughFog } from '../state/fog';
import type { Situation, Unit } from '../state/state';
import { findUnit, isPresent, isStanding, presentUnits, sideName } from '../state/units';

/** Any ground will do: the host knows what is on the table. Players read this, so it is judged through the fog. */
function refuseSquare(view: Situation, at: Square | null, unit: Sharer): string | null {
  const cause = battlefieldOf(view).refusePlace(view, at);
  if (cause !== null || at === null) return cause;
  const there = unitsAt(throughFog(view, null), at);
  const other = there.find(({ id }) => id !== unit.id);
  if (other && !fitsAmong(view, unit, there)) return `${other.name} is already on ${at}.`;
  return setDownAt(view, unit, at) ? null : 'There is no room left on the board.';
}

function refuseCommand(view: Situation, side: Side, command?: string | null): string | null {
  const { name, commands } = view.setting.sides[side];
  if (!command || commands.some(({ id }) => id === command)) return null;
  return `${name} has no command ${quoted(command)}.`;
}

function refuseStrength(unit: Unit, { sp = unit.sp, startSp }: Amendment): string | null {
  if (unit.party && sp !== unit.sp)
    return 'A party’s HP are its members’. Heal or hurt them instead.';
  if (startSp === undefined || startSp >= sp) return null;
  return `Its starting strength cannot be less than the ${sp} that it has.`;
}

function refuseMarkers({ ruleset }: Situation, markers: string[] = []): string | null {
  const stranger = markers.find((id) => !ruleset.markers.some((marker) => marker.id === id));
  if (stranger !== undefined) return `There is no marker ${quoted(stranger)}.`;
  return new Set(markers).size < markers.length ? 'A unit has each marker once.' : null;
}

/** Its square may be taken for now: it comes on at the nearest that is free. */
function refuseArrival(view: Situation, unit: Unit, changes: Amendment): string | null {
  const { sp, arrives = view.turn, at } = changes;
  const { turnLimit } = view.setting;
  if (sp === 0) return `${unit.name} has yet to come on. To keep it off, remove it.`;
  if (arrives < view.turn) return `It is turn ${view.turn} already.`;
  if (arrives > turnLimit) return `The battle ends after turn ${turnLimit}.`;
  return at === undefined ? null : battlefieldOf(view).refusePlace(view, at);
}

function refusePlace(view: Situation, unit: Unit, changes: Amendment): string | null {
  if (unit.arrival) return refuseArrival(view, unit, changes);
  const { sp = unit.sp, arrives, markers, at } = changes;
  if (arrives !== undefined) return `${unit.name} has come on already.`;
  if (unit.exited)
    return changes.sp === undefined && !at
      ? null
      : `${unit.name} has left the board. Undo that to bring it back.`;
  if (sp > 0) return at === undefined && unit.at ? null : refuseSquare(view, at ?? null, unit);
  return isStanding(unit) || !(at ?? markers)
    ? null
    : `${unit.name} has left the field. Give it strength to bring it back.`;
}

function refuseAmendment(view: Situation, unit: Unit, changes: Amendment): string | null {
  if (Object.keys(changes).length === 0) return 'Nothing would change.';
  return (
    refuseStrength(unit, changes) ??
    refuseMarkers(view, changes.markers) ??
    refuseCommand(view, unit.side, changes.command) ??
    refusePlace(view, unit, changes)
  );
}

function refuseRecruit(view: Situation, action: OverruleOf<'addUnit'>): string | null {
  const type = view.ruleset.unitTypes.find(({ id }) => id === action.unitType);
  if (!type) return `There is no unit type ${quoted(action.unitType)}.`;
  if (type.party && action.sp !== undefined) return 'A party’s HP are its members’.';
  if (Object.keys(view.units).length >= LIMITS.units) return `The limit is ${LIMITS.units} units.`;
  return (
    refuseCommand(view, action.side, action.command) ??
    refuseSquare(view, action.at ?? null, { id: '', side: action.side, type: type.id })
  );
}

function refuseRestart(view: Situation, { sequence }: OverruleOf<'restartTurn'>): string | null {
  if (view.verdict) return 'The battle is over.';
  if (sequence.kind !== 'side' && presentUnits(view).length === 0) {
    return 'Add a unit first: this sequence has nobody to call.';
  }
  if (sequence.kind === 'stages') {
    const [fault] = rulesetFindings({ ...view.ruleset, sequence });
    return fault?.message ?? null;
  }
  if (sequence.kind !== 'phased') return null;
  const { charts } = rulesWithSequence(view.ruleset, 'phased');
  return charts.some(({ id }) => id === sequence.chart)
    ? null
    : `There is no chart ${quoted(sequence.chart)}.`;
}

function refuseCounter(view: Situation, action: OverruleOf<'setCounter'>): string | null {
  const counter = view.ruleset.counters.find(({ id }) => id === action.counter);
  if (!counter) return `There is no counter ${quoted(action.counter)}.`;
  if (action.unit === undefined)
    return counter.of === 'unit' ? `Say which unit’s ${counter.name} it is.` : null;
  const unit = findUnit(view, action.unit);
  const isOwn = unit && isPresent(unit) && unit.side === action.side;
  return isOwn
    ? null
    : `${sideName(view, action.side)} has no unit ${quoted(action.unit)} on the table.`;
}

function objection(view: Situation, action: Overrule): string | null {
  switch (action.type) {
    case 'amend':
    case 'removeUnit': {
      const unit = findUnit(view, action.unit);
      if (!unit || unit.removed) return `There is no unit ${quoted(action.unit)}.`;
      return action.type === 'amend' ? refuseAmendment(view, unit, action.changes) : null;
    }
    case 'reveal': {
      const unit = findUnit(view, action.unit);
      return unit?.concealed && isPresent(unit)
        ? null
        : `No concealed unit ${quoted(action.unit)} is on the table.`;
    }
    case 'addUnit':
      return refuseRecruit(view, action);
    case 'setCounter':
      return refuseCounter(view, action);
    case 'award':
      return view.objectives[action.index] ? null : 'There is no such objective.';
    case 'cancelPlot':
      return view.plots[action.index] ? null : 'No such fire is planned.';
    case 'restartTurn':
      return refuseRestart(view, action);
    case 'note':
      return null;
  }
}

export function refuseOverrule(view: Situation, action: Overrule): Failure | null {
  const misshapen = refusalOf(action, readShape(overruleSchema, action).findings);
  if (misshapen) return misshapen;
  const { facing } =
    action.type === 'amend' ? action.changes : action.type === 'addUnit' ? action : {};
  const cause = (facing && refuseFacing(view.board, facing)) || objection(view, action);
  return cause === null ? battlefieldOf(view).refuse(view, action) : fail('illegal', cause);
}
