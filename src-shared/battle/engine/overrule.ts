import { gridOf } from '../../grid/grid';
import { rulesWithSequence } from '../../rules/schema/sequence';
import { startingStrength } from '../../rules/strength';
import { byId } from '../../util/lists';
import { assertDefined } from '../../util/result';
import { claimsByGoals, isJudgedBySight } from '../fighting/goals';
import { endIfDecided, verdictAtTurnLimit, verdictOnBreaking } from '../fighting/victory';
import { setDownAt } from '../movement/makingWay';
import { stageNow } from '../sequences/goes';
import { adoptSequence } from '../sequences/sequences';
import type { Overrule, OverruleOf } from '../state/actions';
import { counterEvents } from '../state/counters';
import { secrecyOf } from '../state/events';
import { reveal } from '../state/fog';
import type { Situation, Task, Unit } from '../state/state';
import type { Transaction } from '../state/transaction';
import { gunOf, hasComeOn, isStanding, unitById } from '../state/units';
import { bringOnReinforcements } from './reinforcements';
import { cancelAbandonedPlots } from './results';
import { baselineAfter } from './strength';

function recruitFor(view: Situation, action: OverruleOf<'addUnit'>): Unit {
  const { name, side, initiative, command = null } = action;
  const type = byId(view.ruleset.unitTypes, action.unitType);
  const usual = startingStrength(view.ruleset, type);
  const { sp = usual } = action;
  let serial = 1;
  while (view.units[`added-${serial}`]) serial++;
  const id = `added-${serial}`;
  const at = (action.at && setDownAt(view, { id, side, type: type.id }, action.at)) ?? null;
  return {
    ...{ id, name, type: type.id, side, command },
    facing: action.facing ?? gridOf(view.board).facingFrom(view.setting.sides[side].edge),
    ...(type.party && { party: type.party }),
    ...(initiative !== undefined && { initiative }),
    ...(sp > usual && { granted: sp }),
    ...{ at, arrival: null, sp, startSp: sp, markers: [], acted: false, lastHit: null },
  };
}

function amend(run: Transaction, { unit: id, changes: wanted }: OverruleOf<'amend'>): void {
  const unit = unitById(run.state, id);
  const takesRoom = !unit.arrival && (wanted.sp ?? unit.sp) > 0;
  const at = wanted.at && takesRoom && setDownAt(run.state, unit, wanted.at);
  const changes = at ? { ...wanted, at } : wanted;
  const falls = changes.sp === 0 && isStanding(unit);
  const baseline = baselineAfter(unit, changes.sp ?? unit.sp, changes.startSp);
  run.emit({ type: 'amended', unit: id, changes, baseline, ...secrecyOf(run.state, id) });
  if (falls) run.emit({ type: 'destroyed', unit: id, square: changes.at ?? unit.at });
  if (changes.arrives !== undefined) bringOnReinforcements(run);
}

/** A finished battle is judged again. If it ended early for a reason that no longer stands, a new turn begins. */
function judgeAgain(run: Transaction): Task[] {
  const { winner, reason, why } = assertDefined(run.state.verdict, 'a verdict');
  if (reason === 'condition') {
    // What dice decided stands.
    const stands =
      !isJudgedBySight(run.state, why) ||
      claimsByGoals(run.state, ({ name }) => name === why).length > 0;
    if (stands) return [];
  }
  const wasEarly = reason === 'broken' || reason === 'bothBroken' || reason === 'condition';
  const verdict =
    verdictOnBreaking(run.state) ??
    (wasEarly ? null : { ...verdictAtTurnLimit(run.state), ...(why && { why }) });
  if (!verdict) run.emit({ type: 'resumed' });
  else if (verdict.winner !== winner || verdict.reason !== reason)
    run.emit({ type: 'ended', verdict });
  return verdict ? [] : [{ do: reason === 'condition' ? 'nextTurn' : 'beginTurn' }];
}

export function overrule(run: Transaction, action: Overrule): Task[] {
  switch (action.type) {
    case 'note':
      run.emit({ type: 'noted', text: action.text.trim() });
      return [];
    case 'restartTurn': {
      const { sequence } = action;
      const { charts } = rulesWithSequence(run.state.ruleset, sequence.kind);
      const isNew = charts !== run.state.ruleset.charts;
      run.emit({ type: 'turnRestarted', sequence, ...(isNew && { charts }) });
      adoptSequence(run);
      return [{ do: 'openTurn' }];
    }
    case 'cancelPlot': {
      const plot = assertDefined(run.state.plots[action.index], 'a plot');
      run.emit({ type: 'plotCancelled', gun: gunOf(plot), side: plot.side, plot });
      return [];
    }
    case 'setCounter': {
      const holder = {
        unit: action.unit ? unitById(run.state, action.unit) : null,
        side: action.side,
      };
      const counter = byId(run.state.ruleset.counters, action.counter);
      run.emit(...counterEvents(run.state, counter, holder, () => action.value));
      return stageNow(run.state) && !run.state.verdict ? [{ do: 'carryOn' }] : [];
    }
    case 'reveal':
      reveal(run, [action.unit]);
      break;
    case 'award':
      run.emit({ type: 'objectiveAwarded', index: action.index, holder: action.holder });
      break;
    case 'addUnit': {
      const recruit = recruitFor(run.state, action);
      run.emit({ type: 'added', unit: recruit.id, recruit });
      break;
    }
    case 'removeUnit':
      run.emit({ type: 'removed', unit: action.unit, ...secrecyOf(run.state, action.unit) });
      break;
    case 'amend':
      amend(run, action);
  }
  cancelAbandonedPlots(run);
  if (run.state.verdict) return judgeAgain(run);
  // A correction sets off no test, but it may meet a goal that is judged at each loss.
  for (const claim of claimsByGoals(run.state, ({ moment }) => moment.at === 'afterLoss'))
    run.emit({ type: 'claimed', claim });
  endIfDecided(run);
  // Calling the next unit again would give away that a reinforcement had been overruled.
  if ('unit' in action && !hasComeOn(unitById(run.state, action.unit))) return [];
  // The sequence may have been waiting for a unit that has gone.
  return [{ do: 'carryOn' }];
}
