import { present } from '../util/words';
import type { Ruleset, Terrain } from './schema/ruleset';
import type { UnitType } from './schema/unitType';

type Traits = Pick<Ruleset, 'traits'>;

export function movementEffects({ traits }: Traits, terrain: Terrain): string[] {
  const closedTo = traits.filter(({ id }) => terrain.closedTo.includes(id));
  return present([
    terrain.movement === 'closed' && 'closed',
    terrain.movement === 'stops' && 'stops a unit',
    ...closedTo.map(({ name }) => `closed to ${name}`),
    terrain.roadBonus > 0 && `+${terrain.roadBonus} to a move made wholly on it`,
  ]);
}

export function combatEffects(terrain: Terrain): string[] {
  return present([
    terrain.blocksSight && 'blocks sight',
    terrain.cover > 0 && (terrain.cover > 1 ? `cover × ${terrain.cover}` : 'cover'),
    terrain.height > 0 && 'higher ground',
  ]);
}

export function describeTerrain(rules: Traits, terrain: Terrain): string {
  const effects = [...movementEffects(rules, terrain), ...combatEffects(terrain)];
  return effects.length > 0 ? `${terrain.name}: ${effects.join(', ')}` : terrain.name;
}

/** `Powder`, or `Ancient to Rifle`. Empty where the rules have only one level to speak of. */
export function describeAge({ technology }: Ruleset, types: readonly UnitType[]): string {
  const names = technology.filter((_, index) => types.some(({ level }) => level === index + 1));
  if (technology.length === 1) return '';
  return names.length > 1 ? `${names[0]} to ${names.at(-1)}` : names.join('');
}
