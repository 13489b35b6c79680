import { hpLeft, partyHp } from '../../model/party';
import { counted, listed } from '../../text/words';
import type { PartyEvent } from './events';

function magic(dice: number): string {
  return counted(dice, 'magic die', 'magic dice');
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
