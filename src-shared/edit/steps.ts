import { produce } from 'immer';
import { suitsStep } from '../combat/procedure/checks';
import { stepName, type ProcedureStep } from '../combat/procedure/schema';
import { namesBefore, refuseStepName } from '../combat/procedure/scope';
import { FIGHT_INPUTS, inCamelCase } from '../rules/formulas/inputs';
import { nameKey } from '../rules/formulas/parse';
import type { Speech } from '../rules/speech';
import { fieldsAt, type Field } from '../rules/validate/findings';
import { assertDefined, fail, ok, type Result } from '../util/result';
import { quoted } from '../util/words';
import { formulasInSteps, nameOfStep, respelled } from './formulaTexts';
import { firstFree } from './items';
import { formulaNamesOf } from './mentions';
import { setAt } from './paths';
import type { RulesetDraft, StepDraft } from './rulesetDraft';

// Edits to the steps of a procedure.

function placeOf(steps: readonly StepDraft[], name: string): number {
  return steps.findIndex((step) => nameKey(nameOfStep(step) ?? '') === nameKey(name));
}

/** `hits`, or `hits 2` if a step has that name already. */
export function freeStepName(steps: readonly StepDraft[], wanted: string): string {
  const stem = placeOf(steps, wanted) < 0 ? wanted : wanted.replace(/ \d+$/, '');
  return firstFree(
    (suffix) => `${stem} ${suffix}`.trim(),
    (name) => placeOf(steps, name) >= 0,
  );
}

/** Something that a new formula can read, for its author to change. */
export function usualValue(speech: Speech): string {
  if (speech === 'fight') return 'attacker.attack';
  return speech === 'unit' ? 'unit.morale' : `${speech}.units`;
}

/** A step to stand at `at`, which works as it is wherever the steps before it allow. */
export function blankStep(
  does: ProcedureStep['do'],
  steps: readonly StepDraft[],
  at: number,
  { tables, decks, counters }: RulesetDraft,
  speech: Speech = 'fight',
): StepDraft {
  const { handfuls, numbers } = namesBefore(steps, at);
  const dice = handfuls.at(-1) ?? '';
  const number = numbers.map(inCamelCase).at(-1);
  const named = (name: string): string => freeStepName(steps, name);
  const tableFor = (kind: 'read' | 'group'): string =>
    tables.findLast((table) => suitsStep(kind, table))?.id ?? '';
  switch (does) {
    case 'roll':
      return { do: does, name: named('dice'), count: 2 };
    case 'reroll':
      return { do: does, dice, atMost: 1 };
    case 'cancel':
      return { do: does, dice: handfuls.at(-2) ?? '', against: dice };
    case 'count':
      return { do: does, name: named('hits'), dice, atLeast: 4 };
    case 'sum':
      return { do: does, name: named('total'), dice };
    case 'let':
      return { do: does, name: named('score'), value: number ?? usualValue(speech) };
    case 'read':
      return { do: does, table: tableFor(does) };
    case 'draw':
      return {
        do: does,
        name: named('card'),
        deck: decks.findLast(({ hand, commands }) => !hand && !commands)?.id ?? '',
      };
    case 'group':
      return { do: does, dice, table: tableFor(does) };
    case 'set':
      return { do: does, counter: counters.at(-1)?.id ?? '', value: number ?? 1 };
    case 'apply':
      return {
        do: does,
        effect: speech === 'fight' || speech === 'unit' ? '1 SP' : 'One unit: 1 SP',
      };
  }
}

export function copyOfStep(step: StepDraft, steps: readonly StepDraft[]): StepDraft {
  const name = nameOfStep(step);
  return Object.assign({}, step, name === undefined ? {} : { name: freeStepName(steps, name) });
}

/** Each field that names the step at `at`, as it reads with `name` instead. Paths begin with a step's place. */
function mentionsOfStep(
  draft: RulesetDraft,
  steps: readonly StepDraft[],
  at: number,
  name: string,
): Field<string>[] {
  const isIt = (text: string): boolean => text !== '' && placeOf(steps, text) === at;
  const handfuls = ['*.dice', '*.against']
    .flatMap((pattern) => fieldsAt(steps, pattern))
    .flatMap(({ value, path }) => (isIt(String(value)) ? { value: name, path } : []));
  const formulas = respelled(formulasInSteps(steps, draft), formulaNamesOf(draft), (text) =>
    isIt(text) ? inCamelCase(name) : null,
  );
  return [...handfuls, ...formulas];
}

/** The numbers, from 1, of the other steps that use the one at `at`. */
export function usersOfStep(
  draft: RulesetDraft,
  steps: readonly StepDraft[],
  at: number,
): number[] {
  const places = mentionsOfStep(draft, steps, at, '').map(({ path }) => Number(path[0]));
  return [...new Set(places)]
    .filter((place) => place !== at)
    .sort((a, b) => a - b)
    .map((place) => place + 1);
}

function faultInStepName(steps: readonly StepDraft[], at: number, name: string): string | null {
  if (name.trim() === '') return 'It needs a name.';
  const [issue] = stepName.safeParse(name).error?.issues ?? [];
  if (issue) return issue.code === 'too_big' ? 'That name is too long.' : `${issue.message}.`;
  if (FIGHT_INPUTS.some(({ id }) => id === nameKey(name))) {
    return `In a formula, ${quoted(name)} already has a meaning.`;
  }
  const others = steps.map((step, place) => (place === at ? { do: step.do } : step));
  return refuseStepName(others, others.length, name);
}

/** The rules with a step renamed, in the steps that use it too, or why it cannot have the name. */
export function renameStep(
  draft: RulesetDraft,
  procedure: number,
  at: number,
  name: string,
): Result<RulesetDraft> {
  const { steps } = assertDefined(draft.procedures[procedure], 'a procedure');
  const fault = faultInStepName(steps, at, name);
  if (fault) return fail('bad-name', fault);
  const changes = [...mentionsOfStep(draft, steps, at, name), { value: name, path: [at, 'name'] }];
  return ok(
    produce(draft, (rules) => {
      for (const { path, value } of changes) {
        setAt(rules, ['procedures', procedure, 'steps', ...path], value);
      }
    }),
  );
}

/** The roll that gives a handful its dice. */
export function rollNamed(
  steps: readonly StepDraft[],
  name: string,
): Extract<StepDraft, { do: 'roll' }> | undefined {
  const step = steps[placeOf(steps, name)];
  return step?.do === 'roll' ? step : undefined;
}
