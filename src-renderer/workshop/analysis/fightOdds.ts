import { expected } from '#shared/combat/forecasts';
import { heatMap } from '#shared/combat/heatMap';
import type { Forecast, Outcome, Strike } from '#shared/combat/mechanic';
import { isProcedure, mechanicOf, workingView, type Method } from '#shared/combat/mechanics';
import { procedureWarnings } from '#shared/combat/procedure/checks';
import type { Procedure } from '#shared/combat/procedure/schema';
import { stepOdds } from '#shared/combat/procedure/stepOdds';
import type { TextChance, WorkingStep } from '#shared/combat/views';
import type { Distribution } from '#shared/dice/distribution';
import { seededChance } from '#shared/dice/generator';
import { rollOut } from '#shared/dice/roll';
import type { Input } from '#shared/rules/formulas/inputs';
import type { Harm } from '#shared/rules/schema/effect';
import { describeOutcomeIn } from '#shared/rules/speech';
import { sum } from '#shared/util/lists';
import type { Problem } from '#shared/util/result';
import { measureFor } from './measures';
import type { Study, StudySubject } from './study';
import { axisOf, describeOverLimit, strikeOf, type SetValues } from './values';

// The worker's sums about one fight, by any table or procedure.

interface RollValues {
  values: SetValues;
  /** For a table with columns. With no `column`, the two pools pick one. */
  modifier: number;
  column: number | undefined;
}

interface Chances<Row> extends Pick<Forecast, 'margin' | 'overLimit'> {
  rows: Row[];
  /** The heading of the column that was read, where there are several. */
  column?: string | undefined;
}

function severityOf({ eliminated, spLoss, fallBack, markers, choices = [] }: Harm): number {
  if (eliminated) return 1e9;
  return spLoss * 1000 + choices.length * 100 + (fallBack?.squares ?? 0) * 10 + markers.length;
}

function rowsOf(
  outcomes: Forecast['outcomes'],
  { rules, speech }: StudySubject<Method>,
): TextChance[] {
  const tidy = (harm: Harm): Harm => ({ ...harm, markers: harm.markers.toSorted() });
  return outcomes.map(({ target, striker, probability }) => ({
    text: describeOutcomeIn(speech, { target: tidy(target), striker: tidy(striker) }, rules),
    probability,
  }));
}

/** The worst for the defender comes first, and the worst for the attacker last. */
function inOrder({ outcomes }: Forecast): Forecast['outcomes'] {
  const lead = ({ target, striker }: Outcome): number => severityOf(target) - severityOf(striker);
  return outcomes.toSorted((a, b) => lead(b) - lead(a));
}

function chancesOn(subject: StudySubject<Method>, roll: RollValues): Chances<TextChance> {
  const { method, rules } = subject;
  const mechanic = mechanicOf(method);
  const strike = strikeOf(subject, roll.values);
  if (mechanic.columns) {
    strike.striker.pool.modifiers.push({ label: 'Modifier', amount: roll.modifier });
    const picked = { ...strike, column: roll.column };
    const { column, results } = mechanic.columns.chances(method, picked, rules);
    const labels = mechanic.columns.labels(method);
    return { rows: results, column: labels.length > 1 ? labels[column] : undefined, margin: 0 };
  }
  const forecast = mechanic.forecast(method, strike, rules, 'full');
  const { outcomes, ...rest } = forecast;
  return { rows: rowsOf(isProcedure(method) ? inOrder(forecast) : outcomes, subject), ...rest };
}

/** The chance of each result, and beside it the chance that it had before the edit. */
export function chances(
  study: Study<Method>,
  roll: RollValues,
): Chances<{ text: string; now: number; before?: number }> {
  const now = chancesOn(study.now, roll);
  const before = study.before && chancesOn(study.before, roll);
  const chanceOf = (text: string, { rows }: typeof now): number =>
    sum(rows.filter((row) => row.text === text).map(({ probability }) => probability));
  const texts = new Set([...now.rows, ...(before?.rows ?? [])].map(({ text }) => text));
  const rows = [...texts].map((text) => ({
    text,
    now: chanceOf(text, now),
    ...(before && { before: chanceOf(text, before) }),
  }));
  return { ...now, rows, margin: Math.max(now.margin, before?.margin ?? 0) };
}

export interface HeatQuestion {
  down: Input;
  /** Missing where only one value is read. */
  across: Input | undefined;
  values: SetValues;
  measure: string;
}

export interface Heat
  extends Pick<HeatQuestion, 'down' | 'across'>, Pick<Forecast, 'margin' | 'overLimit'> {
  cells: number[][];
  isChance: boolean;
  isChange: boolean;
}

/** With `less`, each cell is the change since that. */
export function heat(
  subject: StudySubject<Method>,
  less: StudySubject<Method> | null,
  { down, across, values, measure: key }: HeatQuestion,
): Heat {
  const { measure, isChance } = measureFor(subject.rules.markers, key, subject.speech);
  const mapOf = (mapped: StudySubject<Method>): Forecast[][] => {
    const { method, rules } = mapped;
    const strikeAt = (first: number, second: number): Strike =>
      strikeOf(mapped, { ...values, [down.key]: first, [across?.key ?? '']: second });
    const grid = { down: axisOf(down), across: across ? axisOf(across) : [0], strikeAt };
    // A table's cells share their counting. A procedure's may each take the whole effort.
    const map = heatMap(method, rules, isProcedure(method) ? 'quick' : 'full', grid);
    return map.map((row) => row.map(({ forecast }) => forecast));
  };
  const [now, before] = [mapOf(subject), less && mapOf(less)];
  const cells = now.map((row, at) =>
    row.map((forecast, column) => {
      const earlier = before?.[at]?.[column];
      return expected(forecast, measure) - (earlier ? expected(earlier, measure) : 0);
    }),
  );
  const margin = Math.max(...[...now, ...(before ?? [])].flat().map((one) => one.margin));
  const { overLimit } = now.flat().findLast((one) => one.overLimit) ?? {};
  return { down, across, cells, isChance, isChange: less !== null, margin, overLimit };
}

/** What one step comes to: a number, or effects. */
export type StepChances = { at: number; step: Procedure['steps'][number]; margin: number } & (
  | { distribution: Distribution }
  | { rows: TextChance[] }
);

export function stepChances(subject: StudySubject<Procedure>, values: SetValues): StepChances[] {
  const { method, rules } = subject;
  const strike = strikeOf(subject, values);
  // Where the whole is slow to count, the full effort for each of many steps would take minutes.
  const effort = mechanicOf(method).forecast(method, strike, rules, 'quick').margin
    ? 'quick'
    : 'full';
  return method.steps.flatMap((step, at): StepChances[] => {
    const odds = stepOdds(method, at, strike, rules, effort);
    if (!odds) return [];
    if (odds.kind === 'number') return [{ at, step, ...odds }];
    return [
      { at, step, margin: odds.forecast.margin, rows: rowsOf(inOrder(odds.forecast), subject) },
    ];
  });
}

export function sample(
  subject: StudySubject<Method>,
  values: SetValues,
  seed: number,
): WorkingStep[] {
  const { method, rules } = subject;
  const rolling = mechanicOf(method).resolve(method, strikeOf(subject, values), rules);
  const resolution = rollOut(rolling, seededChance(seed));
  const { working } = resolution;
  const result =
    subject.speech === 'fight'
      ? resolution.result
      : describeOutcomeIn(subject.speech, resolution, rules);
  // The list of values is left out, since they stand in the controls above.
  const steps = workingView(working).steps.filter(({ kind }) => kind !== 'list');
  return [...steps, { kind: 'reading', label: 'Result', text: result }];
}

/** Each has its path within the procedure. */
export function stepWarnings(subject: StudySubject<Procedure>, values: SetValues): Problem[] {
  const { method, rules } = subject;
  const { overLimit } = mechanicOf(method).forecast(
    method,
    strikeOf(subject, values),
    rules,
    'quick',
  );
  const warnings: Problem[] = procedureWarnings(method, rules);
  if (!overLimit) return warnings;
  const path = ['steps', overLimit.step, 'count'];
  return [...warnings, { code: 'limit', message: describeOverLimit(overLimit), path }];
}
