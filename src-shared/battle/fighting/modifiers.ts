import { valueBeforeRoll, type Pool, type PoolModifier } from '../../combat/pool';
import { BUILT_IN_STATS, statNamed, type Input, type Readable } from '../../rules/formulas/inputs';
import {
  ATTACKS,
  POOLS,
  type Attack,
  type Modifier,
  type PoolKind,
} from '../../rules/schema/modifier';
import type { Ruleset } from '../../rules/schema/ruleset';
import { ATTACK_RULES } from '../../rules/schema/unitType';
import { groupedBy } from '../../util/lists';
import { memoize } from '../../util/memoize';
import { capitalised } from '../../util/words';
import type { Situation } from '../state/state';
import { changeBy, type Change, type Circumstances } from './conditions';
import { baseValue, statBehind, type FightFacts } from './values';

/** The modifiers of each of `POOLS`, and of each stat by `statKey`. */
const modifiersByPool = memoize((ruleset: Ruleset): ReadonlyMap<string, Modifier[]> =>
  groupedBy(ruleset.modifiers, ({ pool }) => {
    const stat = POOLS.some((one) => one === pool) ? null : statNamed(ruleset, pool);
    return stat ? statKey(stat) : pool;
  }),
);

function statKey({ kind, id }: Pick<Readable, 'kind' | 'id'>): string {
  return `${kind} ${id}`;
}

const BUILT_IN_KEYS = Object.fromEntries(
  Object.keys(BUILT_IN_STATS).map((id) => [id, statKey({ kind: 'builtIn', id })]),
);

/** What can change each value in one kind of attack. */
interface Changes {
  pools: Record<PoolKind, Change[]>;
  /** By `statKey`. */
  stats: ReadonlyMap<string, Change[]>;
}

/** An attack, a defence or a rally also takes the modifiers of the stat that it is made with. */
function changesIn(ruleset: Ruleset, attack: Attack | null): Changes {
  const byPool = modifiersByPool(ruleset);
  const to = (pool = ''): Change[] =>
    (byPool.get(pool) ?? []).flatMap((one) => changeBy(ruleset, one, attack) ?? []);
  const withStat = (kind: PoolKind): Change[] => [
    ...to(kind),
    ...to(BUILT_IN_KEYS[statBehind(kind, attack)]).map((change): Change => (at) => {
      const made = change(at);
      return made && { ...made, ofStat: true };
    }),
  ];
  return {
    pools: {
      attack: withStat('attack'),
      defence: withStat('defence'),
      rally: withStat('rally'),
      fallOfShot: to('fallOfShot'),
    },
    stats: new Map([...byPool.keys()].map((pool) => [pool, to(pool)])),
  };
}

const OCCASIONS = [...ATTACKS, null];
const changesByAttack = memoize((ruleset: Ruleset) =>
  OCCASIONS.map((one) => changesIn(ruleset, one)),
);

function changesFor({ view, fight }: Circumstances): Changes {
  return changesByAttack(view.ruleset)[OCCASIONS.indexOf(fight.attack)] as Changes;
}

function poolFrom(
  label: string,
  base: number,
  changes: readonly Change[],
  at: Circumstances,
): Pool {
  const modifiers: PoolModifier[] = [];
  for (const change of changes) {
    const made = change(at);
    if (made) modifiers.push(made);
  }
  return { label, base, modifiers };
}

export function makePool(
  kind: PoolKind,
  { label, base }: { label: string; base: number },
  at: Circumstances,
): Pool {
  return poolFrom(label, base, changesFor(at).pools[kind], at);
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

/** One value of a fight, with every modifier that applies to it. */
export function valueIn(view: Situation, fight: FightFacts, input: Input): Pool {
  const { role, kind, id, name } = input;
  const base = baseValue(view, fight, input);
  if (input.of) return { label: `${capitalised(input.of)}: ${name}`, base, modifiers: [] };
  const { attacker, defender, joined } = fight;
  const at =
    role === 'defender'
      ? { view, fight, self: defender, enemy: attacker }
      : { view, fight, self: attacker, enemy: defender };
  const { pools, stats } = changesFor(at);
  if (kind !== 'pool') return poolFrom(name, base, stats.get(statKey(input)) ?? [], at);
  if (id === 'defence') return poolFrom(BUILT_IN_STATS.morale, base, pools.defence, at);
  const pool = poolFrom(ATTACK_RULES[fight.attack ?? 'melee'].label, base, pools.attack, at);
  // What helps the roll itself, such as a charge, counts once, for the leader.
  for (const other of (role === 'attacker' && joined) || []) {
    const amount = valueBeforeRoll(valueIn(view, other, input));
    pool.modifiers.push({ label: other.attacker.name, amount, ofStat: true, joined: true });
  }
  return pool;
}
