import { battlefieldOf } from '#shared/battle/battlefield/battlefields';
import { blowByHand } from '#shared/battle/fighting/byHand';
import type { Blow } from '#shared/battle/fighting/engagement';
import type { HandRoll, Situation, Unit } from '#shared/battle/state/state';
import { typeOf } from '#shared/battle/state/units';
import { mechanicOf, type Method } from '#shared/combat/mechanics';
import { inputsOf } from '#shared/combat/values';
import { namesakesOf, spellingOf, type Input } from '#shared/rules/formulas/inputs';

/** Only the odds read its kind of attack, and a melee asks nothing of them. */
export function foreseeHandRoll(view: Situation, roll: HandRoll): Blow {
  const { unit } = roll;
  const context = unit === undefined ? null : battlefieldOf(view).contextOf(view, { unit });
  return { ...blowByHand(view, roll, context), attack: 'melee', reply: false };
}

/** A table with columns has a column and a modifier in place of an attack and a defence. */
export function inputsToSet({ ruleset }: Situation, method: Method): readonly Input[] {
  const mechanic = mechanicOf(method);
  return mechanic.columns ? mechanic.reads(method, ruleset) : inputsOf(method, ruleset);
}

/** Where columns are named after types or traits, the unit's own or else the last. Otherwise the first. */
function columnFor(view: Situation, labels: readonly string[], unit: Unit | undefined): number {
  const own = unit ? [unit.type, ...typeOf(view, unit).traits] : [];
  const isOwn = (label: string): boolean =>
    namesakesOf(view.ruleset, label).some(({ id }) => own.includes(id));
  const isByKind = labels.some((label) => namesakesOf(view.ruleset, label).length > 0);
  const named = labels.findIndex(isOwn);
  return named >= 0 ? named : unit && isByKind ? labels.length - 1 : 0;
}

/** A roll that is ready to make. A combatant that is no unit has the first unit type's values. */
export function usualHandRoll(view: Situation, method: Method, unit: Unit | undefined): HandRoll {
  const { ruleset } = view;
  const { columns } = mechanicOf(method);
  const { melee = 1, morale = 1 } = ruleset.unitTypes[0] ?? {};
  const usual: Record<string, number | undefined> = { attack: melee, defence: morale, range: 1 };
  const values = inputsOf(method, ruleset).flatMap((input): [string, number][] => {
    const isUnits = unit && input.role === 'defender';
    // No modifier of an attack or a defence may reach a roll that has a modifier of its own.
    const value = columns && input.kind === 'pool' ? 0 : isUnits ? undefined : usual[input.id];
    return value === undefined ? [] : [[spellingOf(ruleset, input), value]];
  });
  return {
    on: method.id,
    ...(unit && { unit: unit.id }),
    values: Object.fromEntries(values),
    ...(columns && { column: columnFor(view, columns.labels(method), unit) }),
  };
}
