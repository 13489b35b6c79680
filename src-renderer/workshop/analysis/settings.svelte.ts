import type { Duel } from '#shared/opponent/duel';

/** What the author is asking about. It stays the same from one table and tab to the next. */
export const settings = $state({
  tab: 'Chances',
  attack: 8,
  defence: 4,
  modifier: 0,
  measure: 'loss',
  change: false,
  inSp: false,
  duel: { first: '', second: '', attack: 'melee' as Duel['attack'], moved: false, terrain: '' },
});
