import type { Method } from '../../../combat/mechanics';
import { inputsOf } from '../../../combat/values';
import { inputOf, inputsIn, type Input, type Readable } from '../../../rules/formulas/inputs';
import type { Attack, Condition, Modifier } from '../../../rules/schema/modifier';
import type { Ruleset } from '../../../rules/schema/ruleset';
import { NEIGHBOUR_COUNTS } from '../../../rules/schema/values';
import { modifiersOf } from '../../fighting/modifiers';
import { momentsAt } from '../../fighting/moments';

// What a roll depends on, so that an umpire is asked for that and nothing else.

/** The unit that is given the order, or its target. */
export type Role = 'own' | 'enemy';

export interface Needs {
  /** What is read by the steps, or by a modifier's formula. The fight's own values are nobody's. */
  values: (Readable & { whose: Role | null })[];
  /** The conditions of the modifiers that could apply, each with the one whose value it changes. */
  tests: { modifier: Modifier; condition: Condition; owner: Role }[];
}

export function inputsInFormula(ruleset: Ruleset, condition: Condition): readonly Input[] {
  return condition.test === 'formula' ? inputsIn(ruleset, condition.formula) : [];
}

function suits({ when }: Modifier, attack: Attack | null): boolean {
  return when.every(
    (one) => one.test !== 'attack' || one.kinds.some((kind) => kind === attack) !== one.not,
  );
}

/** `cast` says who is the attacker and who the defender of these inputs. */
function needsOf(
  ruleset: Ruleset,
  attack: Attack | null,
  inputs: readonly Pick<Input, 'kind' | 'id' | 'role'>[],
  cast: { attacker: Role; defender: Role },
): Needs {
  const tests = inputs.flatMap((input) =>
    modifiersOf(ruleset, input, attack)
      .filter((modifier) => suits(modifier, attack))
      .flatMap((modifier) =>
        modifier.when.map((condition) => ({
          modifier,
          condition,
          owner: cast[input.role ?? 'attacker'],
        })),
      ),
  );
  const read = tests.flatMap(({ condition }) => inputsInFormula(ruleset, condition));
  // A count of neighbours is typed, so a test of one needs it just as a formula would.
  const counts = tests.flatMap(({ condition, owner }): Needs['values'] => {
    if (condition.test !== 'neighbours') return [];
    const whose = (condition.who === 'self') === (owner === 'own') ? 'own' : 'enemy';
    const { count: id } = condition;
    return [{ kind: 'fact', id, name: NEIGHBOUR_COUNTS[id], usual: 0, whose }];
  });
  const values = read
    .filter(({ of }) => !of)
    .map((one) => ({ ...one, whose: one.role && cast[one.role] }));
  return { tests, values: [...values, ...counts] };
}

const CAST = { attacker: 'own', defender: 'enemy' } as const;
const REPLY_CAST = { attacker: 'enemy', defender: 'own' } as const;

/** What makes a melee a charge. */
export const CHARGING: Readable = { kind: 'fact', id: 'moved', name: 'Squares moved', usual: 0 };

/** For the blows of one fight: the attacker's, and any reply. */
export function needsOfBlows(
  ruleset: Ruleset,
  blows: readonly { attack: Attack; method: Method; reply: boolean }[],
): Needs {
  const all: Needs = { values: [], tests: [] };
  for (const { attack, method, reply } of blows) {
    const [inputs, cast] = [inputsOf(method, ruleset), reply ? REPLY_CAST : CAST];
    const { values, tests } = needsOf(ruleset, attack, inputs, cast);
    all.values.push(
      ...inputs
        .filter(({ of }) => !of)
        .map((one) => ({ ...one, whose: one.role && cast[one.role] })),
      ...values,
    );
    all.tests.push(...tests);
    if (attack === 'melee' && !reply && momentsAt(ruleset, 'charged').length > 0)
      all.values.push({ ...CHARGING, whose: 'own' });
  }
  return all;
}

export function needsOfRally(ruleset: Ruleset): Needs {
  const rally = { kind: 'pool', id: 'rally', role: 'attacker' } as const;
  return needsOf(ruleset, null, [rally], { attacker: 'own', defender: 'own' });
}

/** For one unit at a moment, of which `inputs` are read. It is asked about as a target would be. */
export function needsOfMoment(ruleset: Ruleset, inputs: readonly Input[]): Needs {
  const own = inputs.map((one) => inputOf('defender', one));
  const { values, tests } = needsOf(ruleset, null, own, CAST);
  return { values: [...own.map((one) => ({ ...one, whose: 'enemy' as const })), ...values], tests };
}

/** With no facing, nobody is behind a unit. */
export function isWorthAsking({ movement }: Ruleset, fact: string): boolean {
  return movement.facing || fact !== 'friendsBehind';
}

/** The values of one combatant or, for `null`, of the fight. */
export function valuesNeeded({ values }: Needs, role: Role | null): Readable[] {
  return values.filter(({ whose }) => whose === role);
}
