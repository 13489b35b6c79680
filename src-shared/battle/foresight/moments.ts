import { expected, type Measure } from '../../combat/forecasts';
import type { Forecast } from '../../combat/mechanic';
import { mechanicOf } from '../../combat/mechanics';
import { withUsualAnswers } from '../../dice/roll';
import type { MomentTime } from '../../rules/schema/moment';
import type { Order } from '../../rules/schema/order';
import { momentBlow } from '../engine/momentRuns';
import { runsOf } from '../engine/momentTasks';
import { isInTurn, testsBefore } from '../engine/orders';
import { forecastOnCounters } from '../fighting/blowOdds';
import { momentsAt } from '../fighting/moments';
import type { Subject } from '../state/command';
import { kindOf } from '../state/forces';
import type { Situation } from '../state/state';
import type { Task } from '../state/tasks';

// The odds of the moments that an order would set off.

/** One moment that is to run, with the odds of all that it may do. Its subject is the forecast's target. */
export interface MomentOdds {
  name: string;
  subject: Subject;
  forecast: Forecast;
}

function oddsOf(view: Situation, runs: readonly Task[]): MomentOdds[] {
  return runs.flatMap((task) => {
    const blow =
      task.do === 'moment' && withUsualAnswers(momentBlow(view, task.moment, task.subject));
    if (!blow) return [];
    const { method, strike } = blow;
    const forecast = mechanicOf(method).forecast(method, strike, view.ruleset, 'quick');
    return {
      name: method.name,
      subject: task.subject,
      forecast: forecastOnCounters(view, method, forecast),
    };
  });
}

/** As things stand. A real table is taken to give the usual answer to each question. */
export function foreseeMoments(view: Situation, at: MomentTime, subject: Subject): MomentOdds[] {
  const kind = subject.unit === undefined ? kindOf(subject) : 'unit';
  const moments = momentsAt(view.ruleset, at).filter((moment) => moment.for === kind);
  return oddsOf(view, runsOf(moments, [subject]));
}

/** The tests that a legal order must pass. */
export function foreseeTests(view: Situation, order: Order): MomentOdds[] {
  return isInTurn(view, order) ? oddsOf(view, testsBefore(view, order)) : [];
}

/** 1 if it stops its unit from acting. */
export const stopsAction: Measure = ({ eliminated, directions = [] }) =>
  Number(
    eliminated || directions.some((one) => ('effect' in one ? one.effect : one).kind === 'hold'),
  );

/** The chance that a unit comes through every one of its tests free to act. */
export function chanceToObey(tests: readonly MomentOdds[]): number {
  return tests.reduce((chance, { forecast }) => chance * (1 - expected(forecast, stopsAction)), 1);
}
