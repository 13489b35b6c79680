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
  'craters',
  'ruins',
  'domes',
  'floor',
  'wall',
  'door',
] as const;
export type TerrainLook = (typeof TERRAIN_LOOKS)[number];

// The looks that join up with each other.
export const WATER: readonly TerrainLook[] = ['river', 'bridge', 'ford'];
export const BUILT_UP: readonly TerrainLook[] = ['village', 'ruins', 'domes'];
export const STREETS: readonly TerrainLook[] = ['road', ...BUILT_UP];
export const PAVED: readonly TerrainLook[] = [...STREETS, 'bridge', 'ford'];

/** The drawings that a unit type can choose from. */
export const FIGURES = [
  'spearmen',
  'archers',
  'slingers',
  'warband',
  'legionaries',
  'chariots',
  'elephants',
  'boltThrowers',
  'knights',
  'menAtArms',
  'pikemen',
  'crossbowmen',
  'horseArchers',
  'trebuchet',
  'warlord',
  'lineInfantry',
  'skirmishers',
  'cavalry',
  'lancers',
  'fieldGuns',
  'rockets',
  'riflemen',
  'mountedRifles',
  'gatlingGuns',
  'howitzers',
  'assaultInfantry',
  'machineGuns',
  'armouredCars',
  'tanks',
  'antiTankGuns',
  'mortars',
  'headquarters',
  'powerArmour',
  'drones',
  'crawlers',
  'hoverTanks',
  'walkers',
  'missileBattery',
  'commandSkimmer',
  'general',
  'party',
  'bandits',
  'goblins',
  'owlbear',
  'cultists',
  'bats',
  'wight',
] as const;
export type Figure = (typeof FIGURES)[number];
