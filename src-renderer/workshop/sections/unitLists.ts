import { nameOf } from '#shared/edit/items';
import type { RulesetDraft } from '#shared/edit/rulesetDraft';
import type { Choice } from '../../ui/form/slot';

type Type = RulesetDraft['unitTypes'][number];

export function ageOf({ technology }: RulesetDraft, { level }: Type): string {
  return (typeof level === 'number' && technology[level - 1]) || 'Any age';
}

export function typeChoices(rules: RulesetDraft): Choice<string>[] {
  return rules.unitTypes.map((type) => ({
    value: type.id,
    label: nameOf(type),
    group: ageOf(rules, type),
  }));
}

/** An opponent worth a duel: of the same age if there is one, and nearest in Melee. */
export function matchFor(rules: RulesetDraft, id: string | undefined): string | undefined {
  const type = rules.unitTypes.find((one) => one.id === id);
  if (!type) return undefined;
  const others = rules.unitTypes.filter((one) => one !== type && !one.party);
  const peers = others.filter(({ level }) => level === type.level);
  const gap = ({ melee }: Type): number => Math.abs(Number(melee) - Number(type.melee));
  return (peers.length > 0 ? peers : others).toSorted((a, b) => gap(a) - gap(b))[0]?.id;
}
