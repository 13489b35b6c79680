import { valueBeforeRoll, type Pool, type PoolModifier } from '../../combat/pool';
import { calculationOf, isTrue, type Calculation } from '../../rules/formulas/evaluate';
import {
  ATTACKER_ATTACK,
  BUILT_IN_STATS,
  fightScope,
  inputNamed,
  otherRole,
  statNamed,
  type FightRole,
  type Input,
  type Readable,
} from '../../rules/formulas/inputs';
import { parseFormula } from '../../rules/formulas/parse';
import {
  ATTACKS,
  POOLS,
  type Attack,
  type Condition,
  type Modifier,
  type PoolKind,
} from '../../rules/schema/modifier';
import type { Ruleset } from '../../rules/schema/ruleset';
import type { FormulaSource } from '../../rules/schema/values';
import { groupedBy } from '../../util/lists';
import { memoize } from '../../util/memoize';
import { assertDefined } from '../../util/result';
import type { Situation } from '../state/state';
import type { FightContext } from './context';
import { baseValue, statBehind, type FightFacts } from './values';

/** All that a condition can look at. `self` is the combatant whose pool is being made. */
export interface Circumstances {
  view: Situation;
  fight: FightFacts;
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
    case 'neighbours':
      return unit.values?.[condition.count] ?? unit.neighbours(condition.count);
    case 'moved':
      return unit.moved > 0;
    case 'technology':
      return unit.level === null ? 0 : Math.max(0, unit.level - (other?.level ?? unit.level));
  }
}

const formulasOf = memoize((ruleset: Ruleset) =>
  memoize(({ formula: source }: { formula: FormulaSource }): Calculation<Circumstances> => {
    const { formula } = parseFormula(source, fightScope(ruleset));
    return calculationOf(assertDefined(formula, 'a sound formula'), (name) => {
      const input = assertDefined(inputNamed(ruleset, name), name);
      return ({ view, fight }: Circumstances): number => baseValue(view, fight, input);
    });
  }),
);

function count(condition: Condition, modifier: Modifier, at: Circumstances): number | boolean {
  switch (condition.test) {
    case 'attack':
      return at.fight.attack !== null && condition.kinds.includes(at.fight.attack);
    case 'formula':
      return isTrue(formulasOf(at.view.ruleset)(condition)(at));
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

/** What a modifier does to a value: `null` when it does not apply. */
export function changeBy(modifier: Modifier, at: Circumstances): PoolModifier | null {
  let counts = 1;
  for (const condition of modifier.when) {
    const met = count(condition, modifier, at);
    counts *= Number(condition.not ? !met : met);
    if (counts === 0) return null;
  }
  const { label, times = 1 } = modifier;
  const limit = modifier.limit ?? Infinity;
  const amount = Math.max(-limit, Math.min(limit, modifier.amount * counts));
  if (times !== 1) return { label, amount, times: times ** Math.min(limit, counts) };
  return amount === 0 ? null : { label, amount };
}

function canApplyTo(attack: Attack | null, { when }: Modifier): boolean {
  return when.every(
    (one) => one.test !== 'attack' || (attack !== null && one.kinds.includes(attack)) !== one.not,
  );
}

/** The modifiers of each of `POOLS`, and of each stat by `statKey`. */
const modifiersByPool = memoize((ruleset: Ruleset): ReadonlyMap<string, Modifier[]> =>
  groupedBy(ruleset.modifiers, ({ pool }) => {
    const stat = POOLS.some((one) => one === pool) ? null : statNamed(ruleset, pool);
    return stat ? statKey(stat) : pool;
  }),
);

/** The same for each kind of attack, less those that it rules out. */
const modifiersFor = memoize((ruleset: Ruleset) => {
  const byPool = (attack: Attack | null): ReadonlyMap<string, Modifier[]> =>
    new Map(
      [...modifiersByPool(ruleset)].map(([pool, all]) => [
        pool,
        all.filter((one) => canApplyTo(attack, one)),
      ]),
    );
  return new Map([null, ...ATTACKS].map((attack) => [attack, byPool(attack)]));
});

function statKey({ kind, id }: Pick<Readable, 'kind' | 'id'>): string {
  return `${kind} ${id}`;
}

const BUILT_IN_KEYS = Object.fromEntries(
  Object.keys(BUILT_IN_STATS).map((id) => [id, statKey({ kind: 'builtIn', id })]),
);

function changesTo(pool: string | undefined, at: Circumstances): PoolModifier[] {
  const changes: PoolModifier[] = [];
  const modifiers = modifiersFor(at.view.ruleset)
    .get(at.fight.attack)
    ?.get(pool ?? '');
  if (!modifiers) return changes;
  for (const modifier of modifiers) {
    const change = changeBy(modifier, at);
    if (change) changes.push(change);
  }
  return changes;
}

/** An attack, a defence or a rally also takes the modifiers of the stat that it is made with. */
export function makePool(
  kind: PoolKind,
  { label, base }: { label: string; base: number },
  at: Circumstances,
): Pool {
  const modifiers = changesTo(kind, at);
  const stat = kind === 'fallOfShot' ? undefined : BUILT_IN_KEYS[statBehind(kind, at.fight.attack)];
  for (const change of changesTo(stat, at)) modifiers.push({ ...change, ofStat: true });
  return { label, base, modifiers };
}

/** The modifiers that could change a value, or a rally, if their conditions held. */
export function modifiersOf(
  ruleset: Ruleset,
  { kind, id }: Pick<Readable, 'kind' | 'id'>,
  attack: Attack | null,
): Modifier[] {
  const pools =
    kind === 'pool' ? [id, BUILT_IN_KEYS[statBehind(id, attack)]] : [statKey({ kind, id })];
  return pools.flatMap((pool) => modifiersByPool(ruleset).get(pool ?? '') ?? []);
}

export function circumstancesOf(
  view: Situation,
  fight: FightFacts,
  role: FightRole,
): Circumstances {
  return { view, fight, self: fight[role], enemy: fight[otherRole(role)] };
}

/** One value of a fight, with every modifier that applies to it. */
export function valueIn(view: Situation, fight: FightFacts, input: Input): Pool {
  const { role, kind, id, name } = input;
  const base = baseValue(view, fight, input);
  const at = circumstancesOf(view, fight, role ?? 'attacker');
  if (kind !== 'pool') return { label: name, base, modifiers: changesTo(statKey(input), at) };
  const pool = makePool(
    id as PoolKind,
    { label: BUILT_IN_STATS[statBehind(id, fight.attack)], base },
    at,
  );
  // What helps the roll itself, such as a charge, counts once, for the leader.
  for (const other of (input.key === ATTACKER_ATTACK.key && fight.joined) || []) {
    const amount = valueBeforeRoll(valueIn(view, other, input));
    pool.modifiers.push({ label: other.attacker.name, amount, ofStat: true, joined: true });
  }
  return pool;
}
