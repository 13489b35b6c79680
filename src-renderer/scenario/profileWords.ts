import { partyHp } from '#shared/model/party';
import type { UnitType } from '#shared/model/unitType';

/** `SP 6 · Move 2 · Melee 6 · Shooting 8/3 · Morale 4`. */
export function profileWords(type: UnitType): string {
  const { sp, move, melee, shooting, shootingRange, bombard, bombardRange, morale, party } = type;
  if (party) return `A party of ${party.members.length} · ${partyHp(party)} HP · Move ${move}`;
  return [
    `SP ${sp}`,
    `Move ${move}`,
    `Melee ${melee}`,
    shooting > 0 && `Shooting ${shooting}/${shootingRange}`,
    bombard > 0 && `Bombard ${bombard}/${bombardRange}`,
    `Morale ${morale}`,
  ]
    .filter((words) => words !== false)
    .map((words) => words.replace(' ', '\u00a0'))
    .join(' · ');
}
