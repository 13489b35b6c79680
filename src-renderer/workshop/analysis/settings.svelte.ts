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
