import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { UnitType } from '#shared/rules/schema/unitType';

/** Unit types by level of technology, with those that suit any army first. */
export function typeGroups({
  unitTypes,
  technology,
}: Ruleset): { title: string; types: UnitType[] }[] {
  const levels = [...new Set(unitTypes.map(({ level }) => level ?? 0))].sort((a, b) => a - b);
  return levels.map((level) => ({
    title: level === 0 ? 'Any age' : (technology[level - 1] ?? `Level ${level}`),
    types: unitTypes.filter((type) => (type.level ?? 0) === level),
  }));
}
