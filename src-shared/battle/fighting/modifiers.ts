import type { Pool } from '../../combat/pool';
import type { Attack, Condition, Modifier, PoolKind } from '../../rules/schema/modifier';
import type { Ruleset } from '../../rules/schema/ruleset';
import type { FightContext } from './context';

/** All that a condition can look at. `self` is the combatant whose pool is being made. */
export interface Circumstances {
  attack: Attack | null;
  self: FightContext;
  enemy: FightContext | null;
  observed?: boolean;
  rangedIn?: boolean;
}

type AboutUnit = Extract<Condition, { who: string }>;

function countForUnit(
  condition: AboutUnit,
  unit: FightContext,
  other: FightContext | null,
): number | boolean {
  switch (condition.test) {
    case 'aspect':
      return condition.arcs.includes(unit.struckIn);
    case 'terrain':
      return unit.terrain?.id === condition.terrain;
    case 'cover':
      return unit.terrain?.cover ?? 0;
    case 'higherGround':
      return (unit.terrain?.height ?? 0) > (other?.terrain?.height ?? 0);
    case 'marker':
      return unit.markers.includes(condition.marker);
    case 'trait':
      return unit.traits.includes(condition.trait);
    case 'friendAdjacent':
      return unit.friendTraits.includes(condition.trait);
    case 'moved':
      return unit.moved;
    case 'technology':
      return unit.level === null ? 0 : Math.max(0, unit.level - (other?.level ?? unit.level));
  }
}

function count(condition: Condition, modifier: Modifier, at: Circumstances): number | boolean {
  switch (condition.test) {
    case 'attack':
      return at.attack !== null && condition.kinds.includes(at.attack);
    case 'observed':
      return at.observed ?? false;
    case 'rangedIn':
      return at.rangedIn ?? false;
    case 'byHand':
      return at.self.ticked.includes(modifier.id);
    default:
      if (condition.who === 'self') return countForUnit(condition, at.self, at.enemy);
      return at.enemy !== null && countForUnit(condition, at.enemy, at.self);
  }
}

/** What a modifier adds to the pool: 0 when it does not apply. */
export function amountOf(modifier: Modifier, at: Circumstances): number {
  let amount = modifier.amount;
  for (const condition of modifier.when) {
    const times = count(condition, modifier, at);
    amount *= Number(condition.not ? !times : times);
    if (amount === 0) return 0;
  }
  const limit = modifier.limit ?? Infinity;
  return Math.max(-limit, Math.min(limit, amount));
}

export function makePool(
  ruleset: Ruleset,
  kind: PoolKind,
  value: { label: string; base: number },
  at: Circumstances,
): Pool {
  const modifiers: Pool['modifiers'] = [];
  for (const modifier of ruleset.modifiers) {
    const amount = modifier.pool === kind ? amountOf(modifier, at) : 0;
    if (amount !== 0) modifiers.push({ label: modifier.label, amount });
  }
  return { label: value.label, base: value.base, modifiers };
}
