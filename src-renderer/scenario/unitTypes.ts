import { partyHp } from '#shared/rules/schema/party';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { UnitType } from '#shared/rules/schema/unitType';
import { startingStrength, strengthOf } from '#shared/rules/strength';
import { figure } from '#shared/util/words';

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

/** `SP 6 · Move 2 · Melee 6 · Shooting 8/3 · Morale 4`, and any stat that is not its default. */
export function profileWords(type: UnitType, ruleset: Ruleset): string {
  const { move, melee, shooting, shootingRange, bombard, bombardRange, morale, party } = type;
  if (party) return `A party of ${party.members.length} · ${partyHp(party)} HP · Move ${move}`;
  return [
    `${strengthOf(ruleset).word} ${startingStrength(ruleset, type)}`,
    `Move ${move}`,
    `Melee ${melee}`,
    shooting > 0 && `Shooting ${shooting}/${shootingRange}`,
    bombard > 0 && `Bombard ${bombard}/${bombardRange}`,
    `Morale ${morale}`,
    ...ruleset.stats.map(({ id, name, default: usual }) => {
      const value = type.stats?.[id] ?? usual;
      return value !== usual && `${name} ${figure(value)}`;
    }),
  ]
    .filter((words) => words !== false)
    .map((words) => words.replace(' ', '\u00a0'))
    .join(' · ');
}
