import type { Ruleset } from './ruleset';
import type { UnitType } from './unitType';

/** `Powder`, or `Ancient to Rifle`. Empty where the rules have only one level to speak of. */
export function describeAge({ technology }: Ruleset, types: readonly UnitType[]): string {
  const names = technology.filter((_, index) => types.some(({ level }) => level === index + 1));
  if (technology.length === 1) return '';
  return names.length > 1 ? `${names[0]} to ${names.at(-1)}` : names.join('');
}
