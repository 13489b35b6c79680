import { SIDE_WORDS, effectPhrases, parseEffects } from '../../rules/effectWords';
import { calculationOf, roundedDown } from '../../rules/formulas/evaluate';
import { nameKey, parseFormula, type Scope } from '../../rules/formulas/parse';
import { isForStages } from '../../rules/schema/deck';
import type { EffectNames } from '../../rules/schema/effect';
import { formulaSchema, type FormulaSource } from '../../rules/schema/values';
import {
  anyText,
  fieldsAt,
  isObject,
  tryParse,
  under,
  validField,
  validFields,
  valueAt,
  type Field,
  type Finding,
  type Findings,
  type Path,
} from '../../rules/validate/findings';
import { LIMITS, poolLimit } from '../../util/limits';
import { didYouMean } from '../../util/nearest';
import { listed, quoted } from '../../util/words';
import { readCell } from '../cells';
import { columnHeaded, columnNumbers, columnScale } from '../lookup/columns';
import { meaningsOf, numberInCell, textsOf, type LookupTable } from '../lookup/table';
import type { CombatRules, TableName } from '../mechanic';
import { fixedDie, isSameFace, pipsOf } from './faces';
import {
  FORMULA_FIELDS,
  hasEffects,
  stepSchema,
  type Procedure,
  type ProcedureStep,
  type StepOf,
} from './schema';
import { refuseHandful, refuseStepName, stepScope, type NamedStep } from './scope';

// What is wrong with a procedure's steps. One that passes these can always be compiled and run.

/** As much of a ruleset as can be read, whatever else is wrong with it. */
export interface KnownRules<Sound extends TableName = TableName> extends CombatRules {
  /** `null` if the table has faults of its own, which are reported there. */
  soundTable: (id: string) => Sound | null;
}

function found(code: string, message: string | null, ...path: Path): Finding[] {
  return message === null ? [] : [{ code, message, path }];
}

export function* checkFormula({ value, path }: Field<FormulaSource>, scope: Scope): Findings {
  const { slip } = parseFormula(value, scope);
  if (slip) yield { code: slip.code, message: slip.message, path };
}

/** The value of a formula that reads no name. */
function constantIn(source: FormulaSource | undefined): number | null {
  const { formula } = parseFormula(source ?? '', () => 'a name');
  return formula ? roundedDown(calculationOf(formula, () => () => 0)(null)) : null;
}

function* checkRoll(
  step: StepOf<'roll'>,
  steps: readonly NamedStep[],
  rules: KnownRules,
): Findings {
  const isGrouped = steps.some(
    (one) => one.do === 'group' && nameKey(String(valueAt(one, ['dice']))) === nameKey(step.name),
  );
  const die = fixedDie(step.die, rules);
  const faces = die ? pipsOf(die.distinct.at(-1) ?? 0) : constantIn(step.die);
  const mostFaces = isGrouped ? LIMITS.groupsFaces : die ? Infinity : LIMITS.dieFaces;
  if (faces !== null && (faces > mostFaces || (!die && faces < 1))) {
    const limit = isGrouped
      ? `Dice that are grouped show at most ${mostFaces}`
      : `A die has from 1 to ${mostFaces} faces`;
    yield* found('limit', `That is a d${faces}. ${limit}.`, 'die');
    return;
  }
  const count = constantIn(step.count) ?? 0;
  const most = isGrouped && faces ? poolLimit(faces) : LIMITS.handful;
  if (count > most) {
    yield* found(
      'limit',
      `That is ${count} dice. The limit for a handful${isGrouped ? ' that is grouped' : ''} is ${most}.`,
      'count',
    );
  }
}

const TABLE_KINDS = {
  read: ['lookup', 'a look-up table'],
  group: ['groups', 'a groups table'],
} as const;

/** Whether a table is of the kind that such a step takes. */
export function suitsStep(does: 'read' | 'group', { mechanic }: TableName): boolean {
  return mechanic === TABLE_KINDS[does][0];
}

function* checkTableUse(step: StepOf<'read' | 'group'>, rules: KnownRules): Findings {
  const [, called] = TABLE_KINDS[step.do];
  const named = rules.tables?.find(({ id }) => id === step.table);
  if (named && !suitsStep(step.do, named)) {
    yield* found(
      'bad-value',
      `This step needs ${called}, and ${quoted(named.name)} is not one.`,
      'table',
    );
    return;
  }
  if (step.do === 'group') return;
  const ways = (['column', 'ratio', 'columnOf', 'heading'] as const).filter(
    (way) => step[way] !== undefined,
  );
  if (ways[1])
    yield* found('bad-value', `Give the column one way, and not by ${listed(ways)}.`, ways[1]);
  const table = rules.soundTable(step.table) as LookupTable | null;
  if (!table) return;
  const [way] = ways;
  if (step.heading !== undefined && columnHeaded(table, step.heading) < 0) {
    const message = `No column of ${quoted(table.name)} is headed ${quoted(step.heading)}.`;
    yield* found('unknown-name', message + didYouMean(step.heading, table.columns), 'heading');
  }
  const numbers = way === 'ratio' ? columnScale(table).least : columnNumbers(table);
  if (
    way &&
    way !== 'columnOf' &&
    way !== 'heading' &&
    table.columns.length > 1 &&
    numbers.every((one) => one === null)
  ) {
    const heading = way === 'ratio' ? 'odds, such as 2:1' : 'a number';
    yield* found('bad-value', `No column of ${quoted(table.name)} is headed with ${heading}.`, way);
  }
  const words =
    step.name === undefined
      ? undefined
      : textsOf(table).find((text) => numberInCell(text) === null);
  if (words !== undefined) {
    yield* found(
      'bad-value',
      `This step takes a number from ${quoted(table.name)}, but a cell there says ${quoted(words)}.`,
      'name',
    );
  }
}

export function checkEffects(effect: string, names: EffectNames): Finding[] {
  if (effect.trim() === '')
    return found('unknown-effect', 'Say what happens, such as 1 SP or Retire.', 'effect');
  // With no legend, a bare number reads as SP lost.
  if (readCell([], effect, names)) return [];
  const problems = effectPhrases(effect, names).flatMap((phrase) => {
    const read = parseEffects(phrase.replace(SIDE_WORDS, ''), names);
    return read.ok ? [] : read.problems;
  });
  const [
    { code, message } = {
      code: 'unknown-effect',
      message: `${quoted(effect)} does not read as effects.`,
    },
  ] = problems;
  return found(code, message, 'effect');
}

function* checkStep(
  draft: unknown,
  steps: readonly NamedStep[],
  at: number,
  rules: KnownRules,
): Findings {
  const scope = stepScope(rules, steps, at);
  for (const field of FORMULA_FIELDS.flatMap((pattern) =>
    validFields(draft, pattern, formulaSchema),
  )) {
    const isDie = field.path[0] === 'die';
    if (isDie && fixedDie(field.value, rules)) continue;
    for (const slip of checkFormula(field, scope)) {
      const guess = isDie
        ? didYouMean(String(field.value), rules.dice?.map(({ id }) => id) ?? [])
        : '';
      yield guess
        ? { ...slip, message: `No die is called ${quoted(String(field.value))}.${guess}` }
        : slip;
    }
  }
  for (const { value, path } of ['dice', 'against'].flatMap((field) =>
    validFields(draft, field, anyText),
  )) {
    yield* found('unknown-name', refuseHandful(steps, at, value), ...path);
  }
  const step = tryParse(stepSchema, draft)?.data;
  if (!step) return;
  if ('name' in step && step.name)
    yield* found('bad-name', refuseStepName(steps, at, step.name), 'name');
  if (step.do === 'roll') yield* checkRoll(step, steps, rules);
  if (step.do === 'read' || step.do === 'group') yield* checkTableUse(step, rules);
  if (step.do === 'draw' && rules.decks?.some((one) => one.id === step.deck && isForStages(one))) {
    const message = 'That deck is dealt into hands or names commands, so only a stage can use it.';
    yield* found('bad-value', message, 'deck');
  }
  if (step.do === 'apply') yield* checkEffects(step.effect, rules);
  if (step.do === 'cancel' && nameKey(step.dice) === nameKey(step.against)) {
    yield* found('bad-value', 'A handful cannot cancel itself. Choose another roll.', 'against');
  }
  if (step.do === 'sum' && step.highest !== undefined && step.lowest !== undefined) {
    yield* found('bad-value', 'Add the highest dice or the lowest, and not both.', 'lowest');
  }
}

/** The draft may have any shape. */
export function* checkSteps(draft: unknown, rules: KnownRules): Findings {
  const drafts = fieldsAt(draft, 'steps.*').slice(0, LIMITS.steps);
  const steps = drafts.map(({ value }) => ({
    ...(isObject(value) && value),
    do: String(valueAt(value, ['do'])),
    name: validField(value, 'name', anyText),
  }));
  for (const [at, { value, path }] of drafts.entries())
    yield* under(path, checkStep(value, steps, at, rules));
}

function handfulsOf(step: ProcedureStep): string[] {
  if (!('dice' in step)) return [];
  return (step.do === 'cancel' ? [step.dice, step.against] : [step.dice]).map(nameKey);
}

/** A step that changes dice after they were counted looks right, but leaves the count as it was. */
function lateChanges(steps: readonly ProcedureStep[]): Finding[] {
  return steps.flatMap((step, at) => {
    if (step.do !== 'reroll' && step.do !== 'cancel') return [];
    const usedLater = steps.slice(at + 1).flatMap(handfulsOf);
    if (handfulsOf(step).some((name) => usedLater.includes(name))) return [];
    const message =
      'No later step uses these dice, so this changes nothing. Put it before the step that counts or adds them.';
    return found('no-effect', message, 'steps', at, 'dice');
  });
}

/** What an author probably did not mean, in a procedure that has passed its checks. */
export function procedureWarnings({ steps }: Procedure, rules: CombatRules): Finding[] {
  // Only here is it known that such a table's cells are meant as effects.
  const idleCells = steps.flatMap((step, at) => {
    const table =
      step.do === 'read' &&
      hasEffects(step) &&
      (rules.tables?.find(({ id }) => id === step.table) as LookupTable | undefined);
    const words = table
      ? textsOf(table).find((text) => !meaningsOf(table, rules).has(text))
      : undefined;
    if (!table || words === undefined) return [];
    return found(
      'unexplained',
      `${quoted(words)} in ${quoted(table.name)} does not read as effects, so it has none in a battle.`,
      'steps',
      at,
      'table',
    );
  });
  const strays = steps.flatMap((step, at) => {
    if (step.do !== 'count' && step.do !== 'reroll') return [];
    const roll = steps.find((one) => one.do === 'roll' && nameKey(one.name) === nameKey(step.dice));
    const die = roll?.do === 'roll' && fixedDie(roll.die, rules);
    const stray = die
      ? step.faces?.find((face) => !die.faces.some((one) => isSameFace(one, face)))
      : undefined;
    const message =
      stray === undefined ? null : `Those dice have no face ${quoted(String(stray))}.`;
    return found('unreachable', message, 'steps', at, 'faces');
  });
  const idle = steps.some((step) => hasEffects(step) || step.do === 'draw')
    ? null
    : 'No step has any effect. Add one that applies effects, or reads a table.';
  return [...idleCells, ...strays, ...lateChanges(steps), ...found('no-effect', idle, 'steps')];
}
