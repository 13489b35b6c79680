import { mergeChances } from '../../combat/forecasts';
import type { Forecast, Outcome } from '../../combat/mechanic';
import { withUsualAnswers } from '../../dice/roll';
import { harmKey, spLostTo, type Harm } from '../../rules/schema/effect';
import { sum } from '../../util/lists';
import { perform } from '../engine/perform';
import { applyResults } from '../engine/results';
import { forecastOf, replyChances } from '../fighting/blowOdds';
import { clearMarkers } from '../fighting/effects';
import { type Blow } from '../fighting/engagement';
import { hitsOf, joinHits, noHitOn } from '../fighting/hits';
import type { Hit, Situation, Unit } from '../state/state';
import { rehearsal, type Transaction } from '../state/transaction';

/** One way in which a fight can leave a unit. A choice that it leaves is not yet made. */
export interface Prospect extends Omit<Harm, 'eliminated' | 'exchange'> {
  destroyed: boolean;
  /** It had to fall back and could not, or not all the way. The rest includes the penalty. */
  blocked: boolean;
  probability: number;
}

interface HitChance {
  hit: Hit;
  probability: number;
}

function mergeHits(chances: readonly HitChance[]): HitChance[] {
  return mergeChances(chances, ({ hit }) => `${hit.spLoss} ${harmKey(hit)}`);
}

/** The chances for one unit once a further blow is added to each. */
function afterBlow(chances: readonly HitChance[], blow: Blow, { outcomes }: Forecast): HitChance[] {
  const added = outcomes.flatMap((outcome) => {
    const hits = hitsOf(blow, { score: 0, ...outcome });
    return chances.map(({ hit, probability }) => ({
      hit: withOwn(hit, hits),
      probability: probability * outcome.probability,
    }));
  });
  return mergeHits(added);
}

function withOwn(earlier: Hit, hits: readonly Hit[]): Hit {
  const { unit } = earlier;
  return hits
    .filter((hit) => hit.unit.id === unit.id)
    .reduce((all, hit) => joinHits(all, { ...hit, unit }), earlier);
}

/** Every distinct hit that the blows of one fight can add up to on a unit. */
function hitChances(
  view: Situation,
  blows: readonly Blow[],
  oddsOf: (blow: Blow) => Forecast,
  unit: Unit,
): HitChance[] {
  const after = blows[1]?.after;
  if (!after) {
    const unharmed = [{ hit: noHitOn(unit), probability: 1 }];
    return blows.reduce((chances, blow) => afterBlow(chances, blow, oddsOf(blow)), unharmed);
  }
  const chances = replyChances(view, after, 'quick', oddsOf(after.first)).flatMap(
    ({ hits, probability, reply }) => {
      const struck = [{ hit: withOwn(noHitOn(unit), hits), probability }];
      return reply ? afterBlow(struck, reply.blow, reply.forecast) : struck;
    },
  );
  return mergeHits(chances);
}

/** A penalty that needs dice is left out. Where its owner may pick a way back, it takes the first. */
function applyHit(run: Transaction, hit: Hit): void {
  for (const task of withUsualAnswers(applyResults(run, [], [hit]))) {
    if (task.do === 'fallBack' || task.do === 'withdraw') withUsualAnswers(perform(run, task));
  }
}

/** What a hit comes to, once the rules have played it out on a copy of the table. */
export function prospectOf(view: Situation, hit: Hit, probability = 1): Prospect {
  const { choices, counters, advance, fightAgain } = hit;
  const run = rehearsal(view);
  applyHit(run, hit);
  const { events } = run;
  const fallBacks = events.flatMap((event): Prospect['fallBack'][] => {
    if (event.type === 'fellBack') return [hit.fallBack];
    if (event.type !== 'moved' || event.cause === 'carried' || !hit.fallBack) return [];
    return [{ kind: hit.fallBack.kind, squares: event.path.length }];
  });
  const destroyed = events.some(({ type }) => type === 'destroyed');
  const regained = sum(
    events.map((one) => (one.type === 'spRegained' ? one.sp : one.type === 'healed' ? one.hp : 0)),
  );
  const removed = events.flatMap((event) => (event.type === 'unmarked' ? event.marker : []));
  return {
    spLoss: sum(events.map((event) => (event.type === 'spLost' ? event.sp : 0))),
    markers: events.flatMap((event) => (event.type === 'marked' ? event.marker : [])),
    fallBack: fallBacks[0] ?? null,
    destroyed,
    blocked: events.some(({ type }) => type === 'blocked'),
    probability,
    ...(regained > 0 && { spRegained: regained }),
    ...(removed.length > 0 && { markersRemoved: removed }),
    ...(counters && { counters }),
    ...(!destroyed && {
      ...(choices && { choices }),
      ...(advance && { advance }),
      ...(fightAgain && { fightAgain }),
    }),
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
    const { eliminated, exchange: _exchange, ...harm } = harms[party];
    const spLoss = spLostTo(harms[party], sp, harms[other], strike[other].sp);
    return { ...harm, spLoss, destroyed: eliminated, blocked: false, probability };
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
  const oddsOf = (one: Blow): Forecast => (one === blow ? forecast : forecastOf(view, one));
  const table = whenHitsLand(view, blows[0] ?? blow);
  return hitChances(view, blows, oddsOf, unit).map(({ hit, probability }) =>
    prospectOf(table, hit, probability),
  );
}
