import { sideName } from '../../battle/state/units';
import type { Fights } from '../../combat/mechanic';
import type { Method } from '../../combat/mechanics';
import type { Cast, Setting } from '../../combat/procedure/words/cast';
import { BUILT_IN_STATS, statNamed, type Input } from '../../rules/formulas/inputs';
import type { Modifier } from '../../rules/schema/modifier';
import { ATTACK_RULES, type UnitType } from '../../rules/schema/unitType';
import { byId } from '../../util/lists';
import { listed } from '../../util/words';
import { ATTACK_WORDS, typesShown, type Usage } from './usage';

// What a mechanic is told of a game, so that it explains only the fights that can arise.

/** For what no unit type gives a value. */
const TYPICAL: Record<string, number | undefined> = {
  attack: 5,
  defence: 4,
  range: 1,
  turn: 1,
  justLost: 1,
  commanderDistance: 1,
  sp: 4,
  startSp: 4,
};

/** For a table on its own. */
export const BARE_FIGHTS: Fights = {
  values: [],
  squareWords: ['square', 'squares'],
  sideNames: ['side 1', 'side 2'],
  units: null,
  changesValues: false,
  typical: ({ id, usual }) => TYPICAL[id] ?? usual,
  isWhole: () => true,
};

/** A way of fighting is used by any of `methods`. */
export function fightsOf(usage: Usage, methods: readonly Method[]): Fights {
  const { ruleset, view, plans, modifiers } = usage;
  const own = usage.attacks.filter((attack) =>
    usage.methods[attack].some((one) => methods.includes(one)),
  );
  // Off-board fire has a strength of its own, and is no unit's value.
  const made = (own.length > 0 ? own : usage.attacks).filter(
    (attack) => attack !== 'plannedFire' || plans,
  );
  const behind = (pool: string): (keyof typeof BUILT_IN_STATS)[] =>
    pool === 'attack' ? made.map((attack) => ATTACK_RULES[attack].value) : ['morale'];
  const valuesOf = ({ kind, id, usual }: Input, type: UnitType): number[] => {
    if (kind === 'pool')
      return behind(id)
        .map((stat) => type[stat] ?? 0)
        .filter(Boolean);
    if (kind === 'builtIn') return [type[id as keyof typeof BUILT_IN_STATS] ?? 1];
    if (kind === 'counter') return [type.counters?.[id] ?? byId(ruleset.counters, id).start];
    return kind === 'stat' ? [type.stats?.[id] ?? usual] : [];
  };
  const changes = ({ pool }: Modifier, { kind, id }: Pick<Input, 'kind' | 'id'>): boolean => {
    const stat = statNamed(ruleset, pool);
    if (kind !== 'pool') return stat?.kind === kind && stat.id === id;
    return pool === id || (stat?.kind === 'builtIn' && behind(id).some((one) => one === stat.id));
  };
  const isPlainAddition = ({ pool, times = 1 }: Modifier): boolean =>
    times === 1 && !statNamed(ruleset, pool);
  return {
    values: [...new Set(made.map((attack) => ATTACK_RULES[attack].label))],
    squareWords: usage.grid.words,
    sideNames: view ? [sideName(view, 0), sideName(view, 1)] : BARE_FIGHTS.sideNames,
    units: view && Object.values(view.units),
    changesValues: modifiers.some(
      (one) =>
        !isPlainAddition(one) &&
        ['attack', 'defence'].some((id) => changes(one, { kind: 'pool', id })),
    ),
    typical(input) {
      const values = typesShown(usage)
        .flatMap((type) => valuesOf(input, type))
        .sort((a, b) => a - b);
      return values[Math.floor((values.length - 1) / 2)] ?? BARE_FIGHTS.typical(input);
    },
    isWhole: (input) =>
      [input.usual, ...usage.types.flatMap((type) => valuesOf(input, type))].every(
        Number.isInteger,
      ) && modifiers.every((one) => Number.isInteger(one.times ?? 1) || !changes(one, input)),
  };
}

export function settingOf(usage: Usage, cast: Cast): Setting {
  return { rules: usage.ruleset, fights: fightsOf(usage, []), cast };
}

/** `melee and shooting`, for the attacks that a table or procedure settles. Empty if it settles none. */
export function usesOf({ ruleset, attacks, methods }: Usage, method: Method): string {
  const own = attacks.filter((attack) => methods[attack].includes(method));
  const isUsual = (attack: keyof typeof ATTACK_RULES): boolean =>
    ruleset.combat[ATTACK_RULES[attack].use] === method.id;
  return listed(
    own.map((attack) => `${isUsual(attack) ? '' : 'some units’ '}${ATTACK_WORDS[attack]}`),
  );
}
