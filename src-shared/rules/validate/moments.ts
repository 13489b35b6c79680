import { readCell } from '../../combat/cells';
import type { Table } from '../../combat/mechanics';
import { checkFormula, type KnownRules } from '../../combat/procedure/checks';
import { FORMULA_FIELDS, type ProcedureStep } from '../../combat/procedure/schema';
import { stepsToRollOn } from '../../combat/procedure/usual';
import { listed, quoted } from '../../util/words';
import { fightScope, inputNamed, type Input } from '../formulas/inputs';
import { wordsIn } from '../formulas/parse';
import {
  MOMENT_SUBJECTS,
  MOMENT_TIMES,
  momentSchema,
  subjectsAt,
  type Moment,
  type MomentSubject,
} from '../schema/moment';
import { counterSchema, formulaSchema, type FormulaSource } from '../schema/values';
import {
  fieldsAt,
  itemWithId,
  under,
  validFields,
  type Field,
  type Finding,
  type Findings,
} from './findings';

// What is wrong with a ruleset's moments, and with what it charges for orders.

const SUBJECT_NAMES: Record<MomentSubject, string> = {
  game: 'the game',
  side: 'a side',
  command: 'a command',
  unit: 'a unit',
};

/** Whose a value is. A counter is its owner's, whoever it is read through. */
function ownerOf(draft: unknown, { kind, id, role, of }: Input): MomentSubject {
  const own = of ?? (role ? 'unit' : 'game');
  const counter =
    kind === 'counter' && counterSchema.safeParse(itemWithId(draft, 'counters', id)?.value).data;
  return counter && MOMENT_SUBJECTS.indexOf(counter.of) < MOMENT_SUBJECTS.indexOf(own)
    ? counter.of
    : own;
}

/** Why a formula cannot be read for a subject, such as `unit.sp` for a whole side. */
function refuseReading(
  draft: unknown,
  rules: KnownRules,
  subject: MomentSubject,
  source: unknown,
): string | null {
  for (const { text } of wordsIn(String(source), fightScope(rules))) {
    const input = inputNamed(rules, text);
    const owner = input && ownerOf(draft, input);
    if (owner && MOMENT_SUBJECTS.indexOf(owner) > MOMENT_SUBJECTS.indexOf(subject))
      return `${quoted(text)} belongs to ${SUBJECT_NAMES[owner]}, and this moment is for ${SUBJECT_NAMES[subject]}.`;
  }
  return null;
}

function winsOrLoses(step: ProcedureStep, rules: KnownRules): boolean {
  const { defender = [] } = (step.do === 'apply' && readCell([], step.effect, rules)) || {};
  return defender.some(({ kind }) => kind === 'win' || kind === 'lose');
}

function* checkMoment(draft: unknown, rules: KnownRules<Table>, moment: Moment): Findings {
  const { at, for: subject, when } = moment;
  const fault = (field: keyof Moment, message: string | null | false | undefined): Finding[] =>
    message ? [{ code: 'bad-value', message, path: [field] }] : [];
  if (!subjectsAt(at).includes(subject)) {
    const subjects = listed(
      subjectsAt(at).map((one) => SUBJECT_NAMES[one]),
      'or',
    );
    return yield* fault('for', `${MOMENT_TIMES[at]}, a procedure runs for ${subjects}.`);
  }
  yield* fault(
    'actions',
    moment.actions && at !== 'beforeAction' && 'Only a moment before an action can name actions.',
  );
  yield* fault(
    'side',
    moment.side !== undefined && subject === 'game' && 'A moment for the game has no side.',
  );
  yield* fault(
    'command',
    moment.command &&
      (subject === 'game' || subject === 'side') &&
      `A moment for ${SUBJECT_NAMES[subject]} has no command.`,
  );
  if (when !== undefined) {
    yield* checkFormula({ value: when, path: ['when'] }, fightScope(rules));
    yield* fault('when', refuseReading(draft, rules, subject, when));
  }
  const table = rules.soundTable(moment.procedure);
  yield* fault(
    'procedure',
    table && !stepsToRollOn(table) && `${quoted(table.name)} can only be used in a fight.`,
  );
  const { name = '', steps = [] } =
    rules.procedures?.find(({ id }) => id === moment.procedure) ?? {};
  for (const [index, step] of steps.entries()) {
    const cause =
      subject === 'game' && winsOrLoses(step, rules)
        ? 'Only a side can win or lose, and this moment is for the game.'
        : FORMULA_FIELDS.flatMap((field) => fieldsAt(step, field))
            .map(({ value }) => refuseReading(draft, rules, subject, value))
            .find(Boolean);
    yield* fault('for', cause && `In step ${index + 1} of ${quoted(name)}: ${cause}`);
  }
}

/** A cost is known before the order is, so it cannot depend on ground or on an enemy. */
function* checkCost(cost: Field<FormulaSource>, rules: KnownRules): Findings {
  const known = fightScope(rules);
  yield* checkFormula(cost, (text) => {
    const { role, of, kind, id } = inputNamed(rules, text) ?? {};
    const isOfGround =
      kind === 'fact' && role && !['sp', 'startSp', 'commanderDistance'].includes(id ?? '');
    return !of && (role === 'attacker' || isOfGround)
      ? `The cost of an order cannot read ${quoted(text)}.`
      : known(text);
  });
}

export function* momentFindings(draft: unknown, rules: KnownRules<Table>): Findings {
  for (const { value, path } of validFields(draft, 'moments.*', momentSchema))
    yield* under(path, checkMoment(draft, rules, value));
  for (const cost of validFields(draft, 'orders.cost', formulaSchema))
    yield* checkCost(cost, rules);
}
