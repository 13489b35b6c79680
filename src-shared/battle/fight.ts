import type { Outcome } from '../combat/mechanic';
import { mechanicOf } from '../combat/mechanics';
import type { Rolling } from '../dice/roll';
import { describeHarm, spLostTo } from '../model/effect';
import type { Hit } from './effects';
import { type Blow, type Engagement, blowsOf, expectedLosses, forecastOf } from './engagement';
import type { EventOf } from './events';
import type { Proceedings } from './proceedings';

const PARTIES = [
  ['target', 'striker'],
  ['striker', 'target'],
] as const;

function hitsOf(blow: Blow, outcome: Outcome, score: number): Hit[] {
  return PARTIES.flatMap(([party, other]) => {
    const { unit, away } = blow[party];
    if (!unit) return [];
    const harm = outcome[party];
    const spLoss = spLostTo(harm, blow.strike[party].sp, outcome[other], blow.strike[other].sp);
    return [{ unit, spLoss, markers: harm.markers, fallBack: harm.fallBack, away, score }];
  });
}

function* rollBlow(run: Proceedings, blow: Blow): Rolling<Hit[]> {
  const { ruleset } = run.state;
  const { attack, reply, table, strike } = blow;
  const mechanic = mechanicOf(table);
  const { working, score, ...outcome } = yield* mechanic.resolve(table, strike, ruleset);
  const totals = mechanic.totals(table, strike, ruleset);
  const expected = expectedLosses(strike, forecastOf(run.state, blow));
  const party = (role: keyof Outcome): EventOf<'struck'>['striker'] => ({
    unit: blow[role].unit?.id ?? null,
    side: blow[role].side,
    pool: strike[role].pool,
    total: totals[role],
    expectedLoss: Math.round(expected[role] * 1e4) / 1e4,
  });
  run.emit({
    type: 'struck',
    attack,
    reply,
    striker: party('striker'),
    target: party('target'),
    working,
    result: 'text' in working ? working.text : describeHarm(outcome.target, ruleset.markers),
  });
  return hitsOf(blow, outcome, score);
}

/** Rolls every blow and applies none, so that a unit that dies still strikes. */
export function* rollEngagements(run: Proceedings, engagements: Engagement[]): Rolling<Hit[]> {
  const hits: Hit[] = [];
  for (const blow of engagements.flatMap((engagement) => blowsOf(run.state, engagement))) {
    hits.push(...(yield* rollBlow(run, blow)));
  }
  return hits;
}
