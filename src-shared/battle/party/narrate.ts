import { hpLeft, partyHp } from '../../model/party';
import { counted, listed } from '../../text/words';
import type { BattleEvent } from '../events';
import type { PartyEvent } from './events';

function magic(dice: number): string {
  return counted(dice, 'magic die', 'magic dice');
}

/** Members of one party who fall one after another are told of together. */
export function withFallsJoined(events: readonly BattleEvent[]): BattleEvent[] {
  let fallen: string[] = [];
  return events.flatMap((event, at) => {
    if (event.type !== 'wounded' || !event.down) return event;
    fallen.push(event.name);
    const next = events[at + 1];
    if (next?.type === 'wounded' && next.down && next.unit === event.unit) return [];
    const name = listed(fallen);
    fallen = [];
    return { ...event, name };
  });
}

/** What the unit did, to follow its name. */
export function tellParty(event: PartyEvent): string {
  switch (event.type) {
    case 'wounded':
      return `saw ${event.name} ${event.down ? 'fall' : `take ${event.hp}`}`;
    case 'spellCast':
      return `had ${event.name} cast with ${magic(event.magicDice)}`;
    case 'healed': {
      const gains = [
        event.hp > 0 && `${event.hp} HP`,
        event.magicDice > 0 && magic(event.magicDice),
      ];
      return `saw ${event.name} regain ${listed(gains.flatMap((gain) => gain || []))}`;
    }
    case 'joined':
      return `gained ${event.member.name}, with ${hpLeft(event.member)} HP`;
    case 'partyBrought':
      return `joined the fight with ${partyHp(event.party)} HP`;
    case 'rescaled':
      return `stood at ${event.sp} of ${event.startSp} under the new rules`;
  }
}
