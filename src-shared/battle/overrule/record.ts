import type { Draft } from 'immer';
import { rulesWithSequence } from '../../model/sequence';
import { known } from '../../result';
import { recordNewTurn } from '../sequence/record';
import type { BattleState } from '../state';
import type { OverruleEvent } from './events';

export function recordOverrule(draft: Draft<BattleState>, event: OverruleEvent): void {
  switch (event.type) {
    case 'amended': {
      const unit = known(draft.units[event.unit], `unit ${event.unit}`);
      Object.assign(unit, event.changes);
      unit.startSp = Math.max(unit.startSp, unit.sp);
      break;
    }
    case 'added':
      draft.units[event.unit] = event.recruit;
      break;
    case 'removed': {
      const unit = known(draft.units[event.unit], `unit ${event.unit}`);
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
