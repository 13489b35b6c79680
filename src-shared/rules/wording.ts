import { present } from '../util/words';
import { bars, type Ruleset, type Terrain } from './schema/ruleset';
import type { UnitType } from './schema/unitType';

type Traits = Pick<Ruleset, 'traits'>;

export function movementEffects({ traits }: Traits, terrain: Terrain): string[] {
  const closedTo = traits.filter(({ id }) => terrain.closedTo.includes(id));
  const { cost = 1, costFor = {} } = terrain;
  const payers = traits.filter(({ id }) => costFor[id] !== undefined && !bars(terrain, [id]));
  const costs = present([
    cost !== 1 && `${cost}`,
    ...payers.map(({ id, name }) => `${costFor[id]} for ${name}`),
  ]);
  return present([
    terrain.movement === 'closed' ? 'closed' : costs.length > 0 && `costs ${costs.join(', or ')}`,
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
