import type { Draft } from 'immer';
import { known } from '../../result';
import { recordNewTurn } from '../sequence/record';
import type { Baseline, BattleState, Unit } from '../state';
import type { Amendment, OverruleEvent } from './events';

export function recordStrength(unit: Draft<Unit>, sp: number, baseline: Baseline): void {
  delete unit.granted;
  Object.assign(unit, { sp }, baseline);
}

function recordAmendment(unit: Draft<Unit>, changes: Amendment, baseline: Baseline): void {
  const { sp = unit.sp, arrives, at, ...plain } = changes;
  const { arrival } = unit;
  Object.assign(unit, plain);
  recordStrength(unit, sp, baseline);
  if (arrival) unit.arrival = { turn: arrives ?? arrival.turn, square: at ?? arrival.square };
  else if (at) unit.at = at;
}

export function recordOverrule(draft: Draft<BattleState>, event: OverruleEvent): void {
  switch (event.type) {
    case 'amended':
      recordAmendment(
        known(draft.units[event.unit], `unit ${event.unit}`),
        event.changes,
        event.baseline,
      );
      break;
    case 'added':
      draft.units[event.unit] = event.recruit;
      break;
    case 'removed': {
      const unit = known(draft.units[event.unit], `unit ${event.unit}`);
      if (event.secretOf !== undefined) unit.neverCame = true;
      Object.assign(unit, { removed: true, sp: 0, at: null, arrival: null, markers: [] });
      delete unit.party;
      break;
    }
    case 'objectiveAwarded':
      known(draft.objectives[event.index], 'an objective').holder = event.holder;
      break;
    case 'turnRestarted':
      if (event.charts) draft.ruleset.charts = event.charts;
      draft.ruleset.sequence = event.sequence;
      draft.acting = null;
      recordNewTurn(draft);
      break;
    case 'resumed':
      draft.verdict = null;
      break;
    case 'noted':
    case 'retaken':
      break;
  }
}
