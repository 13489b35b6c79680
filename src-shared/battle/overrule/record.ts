import type { Draft } from 'immer';
import { rulesWithSequence } from '../../model/sequence';
import { known } from '../../result';
import { recordNewTurn } from '../sequence/record';
import type { BattleState, Unit } from '../state';
import type { Amendment, OverruleEvent } from './events';
import { setStrength } from './strength';

function recordAmendment(unit: Draft<Unit>, changes: Amendment): void {
  const { sp = unit.sp, startSp, arrives, at, ...plain } = changes;
  const { arrival } = unit;
  setStrength(unit, sp, startSp);
  Object.assign(unit, plain);
  if (arrival) unit.arrival = { turn: arrives ?? arrival.turn, square: at ?? arrival.square };
  else if (at) unit.at = at;
}

export function recordOverrule(draft: Draft<BattleState>, event: OverruleEvent): void {
  switch (event.type) {
    case 'amended':
      recordAmendment(known(draft.units[event.unit], `unit ${event.unit}`), event.changes);
      break;
    case 'added':
      draft.units[event.unit] = event.recruit;
      break;
    case 'removed': {
      const unit = known(draft.units[event.unit], `unit ${event.unit}`);
      if (unit.arrival) unit.neverCame = true;
      Object.assign(unit, { removed: true, sp: 0, at: null, arrival: null, markers: [] });
      delete unit.party;
      break;
    }
    case 'objectiveAwarded':
      known(draft.objectives[event.index], 'an objective').holder = event.holder;
      break;
    case 'turnRestarted':
      draft.ruleset = rulesWithSequence(draft.ruleset, event.sequence.kind);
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
