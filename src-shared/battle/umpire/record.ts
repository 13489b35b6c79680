import type { Draft } from 'immer';
import { known } from '../../result';
import type { BattleState } from '../state';
import type { UmpireEvent } from './events';

export function recordUmpired({ barrages }: Draft<BattleState>, event: UmpireEvent): void {
  switch (event.type) {
    case 'barragePlanned':
      barrages.push(known(event.barrage, 'a barrage that is not hidden'));
      break;
    case 'barrageFell':
      known(barrages[event.index], 'a barrage').fell = event.shot;
      break;
    case 'barrageCancelled':
      barrages.splice(event.index, 1);
      break;
    case 'fellBack':
      break;
  }
}
