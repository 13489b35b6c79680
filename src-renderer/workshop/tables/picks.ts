import type { MarkerNames } from '#shared/rules/effectWords';

/** The effects on offer, as the words that would be typed for them. */
export function effectPicks(markers: MarkerNames): string[] {
  const names = markers.map(({ name }) => name).filter((name) => name.trim() !== '');
  const fallBacks = ['Retire', 'Retire 2', 'Retreat', 'Retreat 2'];
  return ['1 SP', '2 SP', ...names, ...fallBacks, 'Eliminated', 'Exchange'];
}
