/** What the author is asking about one-roll tables. It stays the same from one to the next. */
export const asked = $state({
  /** A unit type's id, or empty for a band of like fighters. */
  attackers: '',
  band: { count: 4, attackBonus: 1, damage: '1d6' },
  /** The name of an armour or of a party. */
  target: '',
  casts: false,
  rounds: 1,
  rivals: ['', ''] as [string, string],
  fights: 2000,
  expressions: ['30d6', '3d6×10'],
});
