import { NO_OUTCOME, mergeOutcomes } from '../../combat/forecasts';
import type { Effort, Forecast, Outcome, Strike } from '../../combat/mechanic';
import { mechanicOf, type Method } from '../../combat/mechanics';
import { withUsualAnswers } from '../../dice/roll';
import { spLostTo, type Harm } from '../../rules/schema/effect';
import { strengthOf } from '../../rules/strength';
import { getOrCompute, memoize } from '../../util/memoize';
import type { Hit, Situation } from '../state/state';
import { rehearsal } from '../state/transaction';
import { unitById } from '../state/units';
import type { FightContext } from './context';
import { applyHits } from './effects';
import { replyIn, type Blow } from './engagement';
import { hitsOf } from './hits';

// The odds of one blow, in the strength that the units' counters show.

/** Where counters show HP, a table that speaks in SP takes this many HP for each. */
function lossScale({ ruleset }: Situation, method: Method): number {
  const { word, perSp } = strengthOf(ruleset);
  return perSp === 1 || mechanicOf(method).strength(method).word === word ? 1 : perSp;
}

/** Only what is counted in SP is multiplied. */
export function scaledStrength(harm: Harm, scale: number): Harm {
  const scaled = { ...harm, spLoss: harm.spLoss * scale };
  if (harm.spRegained) scaled.spRegained = harm.spRegained * scale;
  return scaled;
}

export function onCounters<O extends Outcome>(view: Situation, method: Method, outcome: O): O {
  const scale = lossScale(view, method);
  if (scale === 1) return outcome;
  const { target, striker } = outcome;
  return {
    ...outcome,
    target: scaledStrength(target, scale),
    striker: scaledStrength(striker, scale),
  };
}

/** By scale. An equal strike then gets the same forecast object, which callers may use as a key. */
const scaledForecasts = memoize<Forecast, Map<number, Forecast>>(() => new Map());

export function forecastOnCounters(view: Situation, method: Method, forecast: Forecast): Forecast {
  const scale = lossScale(view, method);
  if (scale === 1) return forecast;
  return getOrCompute(scaledForecasts(forecast), scale, () => ({
    ...forecast,
    outcomes: forecast.outcomes.map((one) => onCounters(view, method, one)),
  }));
}

/** One way in which the attacker's blow can turn out, and the reply that is then made, if any. */
export interface ReplyChance {
  probability: number;
  hits: Hit[];
  reply: { blow: Blow; forecast: Forecast } | null;
}

/** A unit that is left with a choice is taken to stand, and to pay nothing for it. */
export function replyChances(
  view: Situation,
  { first, engagement }: NonNullable<Blow['after']>,
  effort: Effort = 'quick',
  forecast = forecastOf(view, first, effort),
): ReplyChance[] {
  const { attacker, defender } = engagement;
  const units = { ...view.units };
  for (const { unit } of [attacker, defender]) if (unit) units[unit.id] = unit;
  return forecast.outcomes.map(({ probability, ...outcome }) => {
    const hits = hitsOf(first, { score: 0, ...outcome });
    if (hits.some((hit) => hit.fallBack ?? hit.spLoss >= hit.unit.sp))
      return { probability, hits, reply: null };
    const run = rehearsal({ ...view, units });
    withUsualAnswers(applyHits(run, hits));
    const now = (context: FightContext): FightContext => {
      const unit = context.unit && unitById(run.state, context.unit.id);
      return { ...context, unit, markers: unit?.markers ?? context.markers };
    };
    const blow = replyIn(run.state, {
      ...engagement,
      attacker: now(attacker),
      defender: now(defender),
    });
    return {
      probability,
      hits,
      reply: blow && { blow, forecast: forecastOf(run.state, blow, effort) },
    };
  });
}

const lateForecasts = memoize<Blow, Map<Effort, Forecast>>(() => new Map());

/** The odds of a reply that comes after, over every way in which the first blow can go. */
function lateForecast(chances: readonly ReplyChance[]): Forecast {
  const outcomes = chances.flatMap(({ probability, reply }) =>
    reply
      ? reply.forecast.outcomes.map((one) => ({
          ...one,
          probability: one.probability * probability,
        }))
      : { ...NO_OUTCOME, probability },
  );
  const margin = Math.max(0, ...chances.map(({ reply }) => reply?.forecast.margin ?? 0));
  return { outcomes: mergeOutcomes(outcomes), margin };
}

export function forecastOf(view: Situation, blow: Blow, effort: Effort = 'quick'): Forecast {
  const { method, strike, after } = blow;
  if (after) {
    return getOrCompute(lateForecasts(blow), effort, () =>
      lateForecast(replyChances(view, after, effort)),
    );
  }
  return forecastOnCounters(
    view,
    method,
    mechanicOf(method).forecast(method, strike, view.ruleset, effort),
  );
}

/** The SP that each combatant loses on average. Overkill does not count. */
export function expectedLosses(
  { striker, target }: Strike,
  forecast: Forecast,
): { striker: number; target: number } {
  const losses = { striker: 0, target: 0 };
  for (const outcome of forecast.outcomes) {
    const { probability } = outcome;
    losses.target += probability * spLostTo(outcome.target, target.sp, outcome.striker, striker.sp);
    losses.striker +=
      probability * spLostTo(outcome.striker, striker.sp, outcome.target, target.sp);
  }
  return losses;
}
