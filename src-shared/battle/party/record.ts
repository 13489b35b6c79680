import type { Draft } from 'immer';
import { type Member, hpLeft, partyHp } from '../../model/party';
import { known } from '../../result';
import { recordStrength } from '../overrule/record';
import type { Unit } from '../state';
import type { PartyEvent } from './events';

export function recordParty(unit: Draft<Unit>, event: PartyEvent): void {
  const members = (): Member[] => known(unit.party, `a party in ${unit.id}`).members;
  const memberOf = ({ member }: { member: string }): Member =>
    known(
      members().find(({ id }) => id === member),
      `member ${member}`,
    );

  switch (event.type) {
    case 'wounded':
      memberOf(event).wounds += event.hp;
      break;
    case 'spellCast':
      memberOf(event).spent += event.magicDice;
      break;
    case 'healed':
      memberOf(event).wounds -= event.hp;
      memberOf(event).spent -= event.magicDice;
      recordStrength(unit, unit.sp + event.hp, event.baseline);
      break;
    case 'joined':
      members().push(event.member);
      unit.sp += hpLeft(event.member);
      unit.startSp += hpLeft(event.member);
      break;
    case 'partyBrought': {
      const { name, party } = event;
      Object.assign(unit, { name, party });
      recordStrength(unit, partyHp(party), { startSp: partyHp(party) });
      break;
    }
    case 'rescaled':
      recordStrength(unit, event.sp, { startSp: event.startSp });
  }
}
