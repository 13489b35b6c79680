import { describeBarrage } from '../../battle/fighting/fallOfShot';
import type { UmpireEvent } from '../../battle/state/events';
import type { Situation } from '../../battle/state/state';
import { type Clause, type Line, sentence, unitName } from './line';

export function tellUmpired(view: Situation, event: UmpireEvent): Clause | Line {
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
