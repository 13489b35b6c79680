/** The drawings that a terrain can choose from. A look has no effect on the rules. */
export const TERRAIN_LOOKS = [
  'open',
  'road',
  'wood',
  'village',
  'hill',
  'marsh',
  'ford',
  'river',
  'bridge',
  'works',
  'floor',
  'wall',
  'door',
] as const;
export type TerrainLook = (typeof TERRAIN_LOOKS)[number];

/** The drawings that a unit type can choose from. */
export const FIGURES = [
  'spearmen',
  'archers',
  'knights',
  'lineInfantry',
  'cavalry',
  'fieldGuns',
  'riflemen',
  'howitzers',
  'general',
  'party',
  'bandits',
  'goblins',
  'owlbear',
  'cultists',
] as const;
export type Figure = (typeof FIGURES)[number];
