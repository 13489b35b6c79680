import type { Forecast, Outcome } from '../../combat/mechanic';
import type { Rolling } from '../../dice/roll';
import { type Harm, NO_HARM, spLostTo } from '../../rules/schema/effect';
import { sum } from '../../util/lists';
import { applyResults, askFallBack } from '../engine/unitActions';
import { type Hit, clearMarkers, joinHits } from '../fighting/effects';
import { type Blow, forecastOf } from '../fighting/engagement';
import { hitsOf } from '../fighting/fight';
import type { Situation, Unit } from '../state/state';
import { type Transaction, rehearsal } from '../state/transaction';

/** One way in which a fight can leave a unit: the SP lost, markers gained and squares fallen back. */
export interface Prospect extends Pick<Harm, 'spLoss' | 'markers' | 'fallBack'> {
  destroyed: boolean;
  /** It had to fall back and could not, or not all the way. The rest includes the penalty. */
  blocked: boolean;
  probability: number;
}

interface HitChance {
  hit: Hit;
  probability: number;
}

/** Plays a rule out with the usual answer to each question, which for a fall-back is that the way is clear. */
export function withUsualAnswers<T>(rolling: Rolling<T>): T {
  let next = rolling.next();
  while (!next.done) next = rolling.next([1]);
  return next.value;
}

/** Every distinct hit that the blows of one fight can add up to on a unit. */
function hitChances(blows: readonly Blow[], forecasts: Forecast[], unit: Unit): HitChance[] {
  const unharmed = { ...NO_HARM, unit, away: null, score: 0 };
  let chances: HitChance[] = [{ hit: unharmed, probability: 1 }];
  for (const [at, blow] of blows.entries()) {
    const next = new Map<string, HitChance>();
    for (const outcome of forecasts[at]?.outcomes ?? []) {
      const own = hitsOf(blow, { ...outcome, score: 0 }).filter((hit) => hit.unit.id === unit.id);
      for (const earlier of chances) {
        const hit = own.reduce(joinHits, earlier.hit);
        const key = JSON.stringify([hit.spLoss, hit.markers, hit.fallBack]);
        const probability = earlier.probability * outcome.probability;
        next.set(key, { hit, probability: probability + (next.get(key)?.probability ?? 0) });
      }
    }
    chances = [...next.values()];
  }
  return chances;
}

function applyHit(run: Transaction, hit: Hit): void {
  for (const task of withUsualAnswers(applyResults(run, [], [hit]))) {
    if (task.do === 'fallBack') withUsualAnswers(askFallBack(run, task));
  }
}

function prospectOf(view: Situation, { hit, probability }: HitChance): Prospect {
  const run = rehearsal(view);
  applyHit(run, hit);
  const { events } = run;
  const fallBacks = events.flatMap((event): Prospect['fallBack'][] => {
    if (event.type === 'fellBack') return [hit.fallBack];
    if (event.type !== 'moved' || !hit.fallBack) return [];
    return [{ kind: hit.fallBack.kind, squares: event.path.length }];
  });
  return {
    spLoss: sum(events.map((event) => (event.type === 'spLost' ? event.sp : 0))),
    markers: events.flatMap((event) => (event.type === 'marked' ? event.marker : [])),
    fallBack: fallBacks[0] ?? null,
    destroyed: events.some(({ type }) => type === 'destroyed'),
    blocked: events.some(({ type }) => type === 'blocked'),
    probability,
  };
}

/** The table as the hits find it: the attacker has moved, and shed what lasts one activation. */
function whenHitsLand(view: Situation, { attack, striker }: Blow): Situation {
  const { unit } = striker;
  if (!unit || attack === 'plannedFire') return view;
  const run = rehearsal({ ...view, units: { ...view.units, [unit.id]: unit } });
  clearMarkers(run, [unit], 'activation');
  return run.state;
}

/** A bare number is on no table, so it gets just what the results say. */
function bareProspects({ strike }: Blow, { outcomes }: Forecast, party: keyof Outcome): Prospect[] {
  const other = party === 'target' ? 'striker' : 'target';
  const { sp } = strike[party];
  return outcomes.map(({ probability, ...harms }) => {
    const { markers, fallBack, eliminated } = harms[party];
    const spLoss = spLostTo(harms[party], sp, harms[other], strike[other].sp);
    return { spLoss, markers, fallBack, destroyed: eliminated, blocked: false, probability };
  });
}

/**
 * The exact odds for one combatant in `blow`, from all the `blows` of its fight. Each possible hit is
 * played out by the rules on a copy of the table, so the odds cannot differ from play.
 */
export function prospectsOf(
  view: Situation,
  blows: readonly Blow[],
  blow: Blow,
  party: keyof Outcome,
  forecast = forecastOf(view, blow),
): Prospect[] {
  const { unit } = blow[party];
  if (!unit) return bareProspects(blow, forecast, party);
  const forecasts = blows.map((one) => (one === blow ? forecast : forecastOf(view, one)));
  const table = whenHitsLand(view, blows[0] ?? blow);
  return hitChances(blows, forecasts, unit).map((chance) => prospectOf(table, chance));
}
