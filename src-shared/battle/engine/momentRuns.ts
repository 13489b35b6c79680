import { anyEffect } from '../../combat/forecasts';
import type { Resolution } from '../../combat/mechanic';
import { workingView, type RollBreakdown } from '../../combat/mechanics';
import type { Procedure } from '../../combat/procedure/schema';
import { inputsOf } from '../../combat/values';
import { withRequests, type Rolling } from '../../dice/roll';
import { gridOf } from '../../grid/grid';
import { isTrue } from '../../rules/formulas/evaluate';
import { inputsIn, type FightRole, type Input } from '../../rules/formulas/inputs';
import { describeHarm } from '../../rules/schema/describeEffects';
import type { Harm } from '../../rules/schema/effect';
import type { Moment, MomentTime } from '../../rules/schema/moment';
import { folded, present } from '../../util/words';
import { battlefieldOf } from '../battlefield/battlefields';
import { onCounters } from '../fighting/blowOdds';
import { strikeIn, type Blow } from '../fighting/engagement';
import { settle } from '../fighting/fight';
import { procedureOf } from '../fighting/moments';
import { fightFormula, forceAlone, type FightFacts } from '../fighting/values';
import type { Cause, Subject } from '../state/command';
import { forceAround, isMarked, kindOf, subjectOf, unitsOf } from '../state/forces';
import type { Situation } from '../state/state';
import type { Hit, Task, TaskOf } from '../state/tasks';
import { Transaction } from '../state/transaction';
import { isKnown, isPresent, isStanding, typeOf, unitById } from '../state/units';
import { befall, hitOn } from './directions';
import { takeResults } from './results';

// One run of a moment's procedure, or of a card's effect, for one subject.

type MomentBlow = Pick<Blow, 'striker' | 'target' | 'strike'> & { method: Procedure };

/** A moment as a fight, in which the subject is the defender. A real table is asked what `inputs` need. */
function* factsAt(
  view: Situation,
  subject: Subject,
  inputs: readonly Input[],
): Rolling<FightFacts> {
  const fight = forceAlone(view, subject);
  const [unit, enemy] = [subject.unit, subject.enemy].map((id) =>
    id === undefined ? undefined : unitById(view, id),
  );
  if (!unit) return fight;
  const battlefield = battlefieldOf(view);
  const readOf = (role: FightRole): Input[] => inputs.filter((one) => one.role === role && !one.of);
  const own = yield* battlefield.contextAt(view, unit, enemy, readOf('defender'));
  own.moved = subject.moved ?? 0;
  own.values = { justLost: subject.lost ?? 0, ...own.values };
  fight.defender = own;
  if (!enemy) return fight;
  const other = yield* battlefield.contextAt(view, enemy, unit, readOf('attacker'));
  const range = unit.at && enemy.at ? gridOf(view.board).range(unit.at, enemy.at) : 1;
  return {
    ...fight,
    attacker: { ...other, moved: subject.enemyMoved ?? 0 },
    value: typeOf(view, enemy).melee,
    range,
  };
}

function* blowAt(view: Situation, method: Procedure, subject: Subject): Rolling<MomentBlow> {
  const fight = yield* factsAt(view, subject, inputsOf(method, view.ruleset));
  // A table that is rolled on further is rolled by whoever is there.
  const striker =
    subject.enemy === undefined && subject.unit
      ? { ...fight.attacker, name: fight.defender.name }
      : fight.attacker;
  return {
    striker,
    target: fight.defender,
    method,
    strike: strikeIn(view, { ...fight, attacker: striker }, method),
  };
}

/** What a moment would roll; `null` if it does not run, for its unit has gone or its `when` fails. */
export function* momentBlow(
  view: Situation,
  moment: Moment,
  subject: Subject,
): Rolling<MomentBlow | null> {
  const { ruleset } = view;
  const { when } = moment;
  if (subject.unit !== undefined && !subject.hasFallen && !isStanding(unitById(view, subject.unit)))
    return null;
  if (when !== undefined) {
    const fight = yield* factsAt(view, subject, inputsIn(ruleset, when));
    if (!isTrue(fightFormula(ruleset, when)({ view, fight }))) return null;
  }
  return yield* blowAt(view, procedureOf(moment, ruleset), subject);
}

/** Whether it would change anything. A marker that is there already is no news. */
function isNews(view: Situation, subject: Subject, harm: Harm): boolean {
  const has = (marker: string): boolean =>
    subject.unit === undefined
      ? isMarked(view, subject, marker)
      : unitById(view, subject.unit).markers.includes(marker);
  const { markers, markersRemoved = [], ...rest } = harm;
  const isBorne = (marker: string): boolean =>
    subject.unit === undefined
      ? unitsOf(view, subject).some((unit) => unit.markers.includes(marker))
      : has(marker);
  return (
    !markers.every(has) ||
    markersRemoved.some(isBorne) ||
    Boolean(anyEffect({ ...rest, markers: [] }))
  );
}

/** `Hold; Enemy: 1 SP`. With no effect, it is whatever was last read, such as the weather. */
function resultOf(
  { ruleset }: Situation,
  { target, striker, working }: Resolution<RollBreakdown>,
): string {
  const effects = present([
    anyEffect(target) > 0 && describeHarm(target, ruleset),
    anyEffect(striker) > 0 && `Enemy: ${describeHarm(striker, ruleset)}`,
  ]);
  const reading = workingView(working).steps.findLast((step) => step.kind === 'reading');
  return effects.join('; ') || (reading?.text ?? 'No effect');
}

function* roll(
  run: Transaction,
  blow: MomentBlow,
  subject: Subject,
  at?: MomentTime,
): Rolling<Task[]> {
  const view = run.state;
  const { method, striker, target } = blow;
  const units =
    subject.unit === undefined ? unitsOf(view, subject) : [unitById(view, subject.unit)];
  const isUnseen = (subject.unit ?? subject.command) !== undefined && !units.some(isKnown);
  const secrecy = isUnseen && subject.side !== null && { secretOf: subject.side };
  let isRolled = false;
  const key = `moment:${method.id}:${subject.unit ?? `${subject.side}:${subject.command}`}`;
  const resolution = yield* withRequests(settle(run, key, blow, blow.strike), (request) => {
    if (request.kind !== 'dice') return request;
    isRolled = true;
    const { purpose } = request;
    const isPlain = request.card ?? folded(method.name).includes(folded(purpose));
    return {
      ...request,
      ...secrecy,
      purpose: request.card ? purpose : isPlain ? method.name : `${method.name}: ${purpose}`,
    };
  });
  const outcome = onCounters(view, method, resolution);
  const drew = run.events.some(({ type }) => type === 'discarded');
  if (
    !(isRolled as boolean) &&
    !drew &&
    !isNews(view, subject, outcome.target) &&
    !anyEffect(outcome.striker)
  )
    return [];

  const moment = { ...(at && { at }), force: forceAround(subject, kindOf(subject)) };
  const { working } = resolution;
  run.emit({
    type: 'rolledOn',
    unit: subject.unit ?? null,
    working,
    result: resultOf(view, resolution),
    moment,
    ...secrecy,
  });
  const cause: Cause = { why: method.name, ...(at && { at }), subject };
  const enemy = striker.unit
    ? subjectOf(striker.unit)
    : subject.unit === undefined && { side: subject.side === null ? null : striker.side };
  const hits: Hit[] = [];
  for (const [who, { unit, away }, harm] of [
    [subject, target, outcome.target],
    [enemy, striker, outcome.striker],
  ] as const) {
    if (unit && isPresent(unit)) hits.push(hitOn(view, unit, harm, away));
    else if (who) hits.push(...(yield* befall(run, who, harm, cause)));
  }
  return yield* takeResults(run, [], hits, cause);
}

export function* runMoment(
  run: Transaction,
  { moment, subject }: TaskOf<'moment'>,
): Rolling<Task[]> {
  const blow = yield* momentBlow(run.state, moment, subject);
  return blow ? yield* roll(run, blow, subject, moment.at) : [];
}

export function* runCardEffect(
  run: Transaction,
  { name, effect, subject }: TaskOf<'cardEffect'>,
): Rolling<Task[]> {
  const method: Procedure = {
    id: 'card',
    name,
    reply: 'none',
    steps: [{ do: 'apply', effect }],
    notes: '',
  };
  return yield* roll(run, yield* blowAt(run.state, method, subject), subject);
}
