import { fightScope, type FormulaNames } from '../../rules/formulas/inputs';
import { nameKey, type Scope } from '../../rules/formulas/parse';
import { didYouMean } from '../../util/nearest';
import { quoted } from '../../util/words';

// What the steps of a procedure can call things, for its checks and for an editor that completes names.

/** As much of a step as gives it a name. A draft's will do. */
export interface NamedStep {
  do: string;
  name?: string | undefined;
}

/** The names of the steps before `at`: those that give dice, and those that give a number. */
export function namesBefore(
  steps: readonly NamedStep[],
  at: number,
): { handfuls: string[]; numbers: string[] } {
  const named = (isRoll: boolean): string[] =>
    steps
      .slice(0, at)
      .flatMap((step) => ((step.do === 'roll') === isRoll && step.name ? step.name : []));
  return { handfuls: named(true), numbers: named(false) };
}

function placeOfName(steps: readonly NamedStep[], text: string): number {
  return steps.findIndex(({ name }) => name !== undefined && nameKey(name) === nameKey(text));
}

function tooSoon(text: string, named: number, at: number): string {
  return named === at
    ? `${quoted(text)} is this step’s own result, so it cannot use it.`
    : `${quoted(text)} comes from step ${named + 1}, which is later. A step can only use earlier ones.`;
}

/** For the formulas of the step at `at`. */
export function stepScope(names: FormulaNames, steps: readonly NamedStep[], at: number): Scope {
  const known = fightScope(names, namesBefore(steps, at).numbers);
  return (text) => {
    const named = placeOfName(steps, text);
    if (named >= 0 && named < at && steps[named]?.do === 'roll') {
      return `${quoted(text)} is a handful of dice. Count them or add them up, and use that step’s name.`;
    }
    const objection = known(text);
    return objection !== null && named >= at ? tooSoon(text, named, at) : objection;
  };
}

/** Why the step at `at` cannot take its dice from `text`, or `null` if it can. */
export function refuseHandful(
  steps: readonly NamedStep[],
  at: number,
  text: string,
): string | null {
  const named = placeOfName(steps, text);
  if (named >= at) return tooSoon(text, named, at);
  if (named >= 0)
    return steps[named]?.do === 'roll'
      ? null
      : `${quoted(text)} is a number, and not a roll of dice.`;
  if (text.trim() === '') return 'Choose the dice, from an earlier roll.';
  return `No earlier roll is called ${quoted(text)}.${didYouMean(text, namesBefore(steps, at).handfuls)}`;
}

/** Why the step at `at` cannot have its name, or `null` if it can. */
export function refuseStepName(
  steps: readonly NamedStep[],
  at: number,
  name: string,
): string | null {
  if (['and', 'or', 'not', 'true', 'false'].includes(nameKey(name))) {
    return `In a formula, ${quoted(name)} already has a meaning.`;
  }
  const named = placeOfName(steps, name);
  return named >= 0 && named < at ? `Step ${named + 1} is already called ${quoted(name)}.` : null;
}
