import type { Duel } from '#shared/playtest/duel';

const duel: Omit<Duel, 'types'> & { first: string; second: string } = {
  first: '',
  second: '',
  attack: 'melee',
  moved: false,
  terrain: '',
};

/** What the author is asking about. It stays the same from one table and tab to the next. */
export const settings = $state({
  tab: 'Chances',
  attack: 8,
  defence: 4,
  modifier: 0,
  measure: 'loss',
  change: false,
  inSp: false,
  duel,
});

/** What the author is asking about parties and their damage. */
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
