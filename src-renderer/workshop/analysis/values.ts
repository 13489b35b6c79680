import { HEAT_ATTACKS, HEAT_DEFENCES } from '#shared/combat/heatMap';
import type { Forecast, Strike } from '#shared/combat/mechanic';
import { isProcedure, mechanicOf, type Method } from '#shared/combat/mechanics';
import { strikeWith } from '#shared/combat/procedure/strikes';
import type { RulesetDraft } from '#shared/edit/rulesetDraft';
import {
  ATTACKER_ATTACK,
  DEFENDER_DEFENCE,
  isYesOrNo,
  type Input,
} from '#shared/rules/formulas/inputs';
import { titleOfInput, withRoleNames, type Speech } from '#shared/rules/speech';
import { poolLimit } from '#shared/util/limits';
import { count } from '#shared/util/lists';

// The values of a fight with no units, which an author sets in order to see its odds.

/** By each input's key. Any other has its usual value. */
export type SetValues = Partial<Record<string, number>>;

/** Those of a middling unit, by id. */
const TYPICAL: SetValues = {
  ...{ attack: 6, defence: 4, melee: 6, shooting: 6, bombard: 6, morale: 4, sp: 6, startSp: 6 },
  ...{ shootingRange: 3, bombardRange: 6, move: 2, initiative: 2, level: 1, range: 1, turn: 1 },
  ...{ lastTurn: 10, commanderDistance: 2, justLost: 1 },
};

/** Those of a middling army, early in a battle. */
const TYPICAL_FORCE: SetValues = { units: 8, startUnits: 8, sp: 48, startSp: 48, commanders: 1 };

const USUAL_ATTACK = 8;

export const POOL_INPUTS: readonly [Input, Input] = [
  { ...ATTACKER_ATTACK, usual: USUAL_ATTACK },
  { ...DEFENDER_DEFENCE, usual: TYPICAL.defence ?? 0 },
];

export function withUsualValue(input: Input, { counters }: RulesetDraft): Input {
  const { key, kind, id } = input;
  if (kind === 'stat' || isYesOrNo(input)) return input;
  const typical = input.of && kind !== 'builtIn' ? TYPICAL_FORCE : TYPICAL;
  const usual = kind === 'counter' ? counters.find((one) => one.id === id)?.start : typical[id];
  return POOL_INPUTS.find((one) => one.key === key) ?? { ...input, usual: Number(usual) || 0 };
}

export function valueOf(values: SetValues, { key, usual }: Input): number {
  return values[key] ?? usual;
}

export function poolsIn(values: SetValues): { attack: number; defence: number } {
  return { attack: valueOf(values, POOL_INPUTS[0]), defence: valueOf(values, POOL_INPUTS[1]) };
}

export function strikeOf(
  { inputs, speech }: { inputs: readonly Input[]; speech: Speech },
  values: SetValues,
): Strike {
  return withRoleNames(strikeWith(inputs.map((input) => [input, valueOf(values, input)])), speech);
}

/** What to call an input beside this table or procedure, and the values that it may be given. */
export function dialFor(
  input: Input,
  { method, speech, rules }: { method: Method; speech: Speech; rules: { die: number } },
): { label: string; least: number; most: number } {
  const { key, kind } = input;
  const pool = isProcedure(method) ? -1 : POOL_INPUTS.findIndex((one) => one.key === key);
  if (pool < 0) {
    const label = titleOfInput(input, speech);
    return { label, least: kind === 'stat' ? -9999 : 0, most: kind === 'pool' ? 999 : 9999 };
  }
  const { valuesAreDice } = mechanicOf(method);
  const labels = valuesAreDice ? ['Attack dice', 'Defence dice'] : ['Attack value', 'Morale'];
  return {
    label: labels[pool] ?? '',
    least: 1 - pool,
    most: valuesAreDice ? poolLimit(rules.die) : 999,
  };
}

const AXIS_LENGTH = 8;

/** The values that an input takes along one side of a heat map. */
export function axisOf(input: Input): readonly number[] {
  if (isYesOrNo(input)) return [0, 1];
  if (input.kind === 'pool') return input.id === 'attack' ? HEAT_ATTACKS : HEAT_DEFENCES;
  const from = Math.max(input.kind === 'stat' ? -Infinity : 0, Math.round(input.usual) - 3);
  return count(AXIS_LENGTH).map((at) => from + at);
}

export function describeOverLimit({ wanted, most }: NonNullable<Forecast['overLimit']>): string {
  return `With the values on show it may want ${wanted} dice, and rolls only the limit of ${most}.`;
}
