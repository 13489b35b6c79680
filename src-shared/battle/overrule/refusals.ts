import { type Square, isOnBoard } from '../../grid/square';
import { LIMITS } from '../../limits';
import { refusalOf } from '../../model/checkReport';
import { readShape } from '../../model/checkShape';
import { rulesWithSequence } from '../../model/sequence';
import { type Failure, fail } from '../../result';
import { quoted } from '../../text/words';
import { unitAt } from '../field/ground';
import type { BattleView, Unit } from '../state';
import { armyOf, hasBoard, isStanding, presentUnits } from '../units';
import { type Overrule, type OverruleOf, overruleSchema } from './actions';
import type { Amendment } from './events';

/** Any ground will do: the host knows what is on the table. */
function refuseSquare(view: BattleView, at: Square | null, unit?: Unit): string | null {
  if (!hasBoard(view)) return at === null ? null : 'This game has no board.';
  if (at === null) return 'It needs a square to stand on.';
  if (!isOnBoard(view.board, at)) return `${at} is off the board.`;
  const other = unitAt(view, at);
  return other && other.id !== unit?.id ? `${other.name} is already on ${at}.` : null;
}

function refuseAmendment(view: BattleView, unit: Unit, changes: Amendment): string | null {
  const { sp = unit.sp, markers = [], at = unit.at } = changes;
  if (Object.keys(changes).length === 0) return 'Nothing would change.';
  if (unit.arrival) return `${unit.name} has yet to come on.`;
  if (unit.party && sp !== unit.sp)
    return 'A party’s HP are its members’. Heal or hurt them instead.';
  const stranger = markers.find((id) => !view.ruleset.markers.some((marker) => marker.id === id));
  if (stranger !== undefined) return `There is no marker ${quoted(stranger)}.`;
  if (new Set(markers).size < markers.length) return 'A unit has each marker once.';
  if (sp > 0) return refuseSquare(view, at, unit);
  return isStanding(unit)
    ? null
    : `${unit.name} has left the field. Give it strength to bring it back.`;
}

function refuseRecruit(view: BattleView, action: OverruleOf<'addUnit'>): string | null {
  const type = view.ruleset.unitTypes.find(({ id }) => id === action.unitType);
  if (!type) return `There is no unit type ${quoted(action.unitType)}.`;
  if (type.party && action.sp !== undefined) return 'A party’s HP are its members’.';
  if (Object.keys(view.units).length >= LIMITS.units) return `The limit is ${LIMITS.units} units.`;
  return refuseSquare(view, action.at ?? null);
}

function refuseRemoval(view: BattleView, unit: Unit): string | null {
  const isLast = (units: Unit[]): boolean => units.every((one) => one === unit);
  if (hasBoard(view))
    return isLast(armyOf(view, unit.side)) ? 'A side needs at least one unit.' : null;
  const calls = [view.sequence.kind, view.ruleset.sequence.kind].some((kind) => kind !== 'side');
  return calls && isLast(presentUnits(view)) ? 'The turn sequence needs at least one unit.' : null;
}

function refuseRestart(view: BattleView, { sequence }: OverruleOf<'restartTurn'>): string | null {
  if (view.verdict) return 'The battle is over.';
  if (sequence.kind !== 'side' && presentUnits(view).length === 0) {
    return 'Add a unit first: this sequence has nobody to call.';
  }
  if (sequence.kind !== 'phased') return null;
  const { charts } = rulesWithSequence(view.ruleset, 'phased');
  return charts.some(({ id }) => id === sequence.chart)
    ? null
    : `There is no chart ${quoted(sequence.chart)}.`;
}

function objection(view: BattleView, action: Overrule): string | null {
  switch (action.type) {
    case 'amend':
    case 'removeUnit': {
      const unit = view.units[action.unit];
      if (!unit || unit.removed) return `There is no unit ${quoted(action.unit)}.`;
      if (action.type === 'removeUnit') return refuseRemoval(view, unit);
      return refuseAmendment(view, unit, action.changes);
    }
    case 'addUnit':
      return refuseRecruit(view, action);
    case 'award':
      return view.objectives[action.index] ? null : 'There is no such objective.';
    case 'cancelBarrage':
      return view.barrages[action.index]?.fell === null ? null : 'No such fire is planned.';
    case 'restartTurn':
      return refuseRestart(view, action);
    case 'note':
      return null;
  }
}

export function refuseOverrule(view: BattleView, action: Overrule): Failure | null {
  const misshapen = refusalOf(action, readShape(overruleSchema, action).findings);
  if (misshapen) return misshapen;
  const cause = objection(view, action);
  return cause === null ? null : fail('illegal', cause);
}
