import type { Shot } from '../../model/table';
import { type Clause, type Line, sentence, unitName } from '../line';
import type { BattleView } from '../state';
import type { UmpireEvent } from './events';

const FALLS: Record<Shot, string> = {
  onTarget: 'on target',
  deviates: 'wide',
  short: 'one square short',
  long: 'one square long',
  left: 'one square to the left',
  right: 'one square to the right',
  lost: 'the shot was lost',
};

/** `aimed at the mill: one square short`. */
export function describeBarrage(place: string, shot: Shot): string {
  return `aimed at ${place}: ${FALLS[shot]}`;
}

export function tellUmpired(view: BattleView, event: UmpireEvent): Clause | Line {
  switch (event.type) {
    case 'fellBack': {
      const far = event.squares > 1 ? ` ${event.squares} squares` : '';
      return {
        unit: event.unit,
        text: `${event.kind === 'retire' ? 'retired' : 'retreated'}${far}`,
      };
    }
    case 'barragePlanned': {
      const { barrage } = event;
      const where = barrage ? `on ${barrage.place} for turn ${barrage.turn}` : 'in secret';
      return { unit: event.unit, text: `planned fire ${where}` };
    }
    case 'barrageFell': {
      const { side, gun, place } = event.barrage;
      return sentence(side, unitName(view, gun), `${describeBarrage(place, event.shot)}.`);
    }
    case 'barrageCancelled': {
      const aim = event.aim ? `on ${event.aim.place} for turn ${event.aim.turn} ` : '';
      const text = event.gun === null ? `${aim}was called off.` : 'lost the fire plan.';
      return sentence(event.side, unitName(view, event.gun), text);
    }
  }
}
