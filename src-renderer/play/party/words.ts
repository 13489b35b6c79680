import { hpLeft, magicLeft, type Member, type Protection } from '#shared/rules/schema/party';
import { counted, signed } from '#shared/util/words';

export const PROTECTION_WORDS: Record<Protection, string> = {
  everyone: 'Everyone',
  heavyArmour: 'Heavy armour only',
  nobody: 'Nobody',
};

export function magicDiceInWords(count: number): string {
  return counted(count, 'magic die', 'magic dice');
}

/** `+2, 1d8, plate, ranged`. */
export function describeProfile({ attackBonus, damage, armour, ranged, flying }: Member): string {
  const attack = damage.length > 0 ? `${signed(attackBonus)}, ${damage.join(', ')}` : 'no attack';
  return [attack, armour, ranged && 'ranged', flying && 'flying'].filter(Boolean).join(', ');
}

export function describeHealth(member: Member): string {
  return hpLeft(member) > 0 ? `${hpLeft(member)} of ${member.hp} HP` : 'down';
}

export function describeMagic(member: Member): string {
  return `${magicLeft(member)} of ${magicDiceInWords(member.magicDice)}`;
}
