import type { Outcome, Resolution, Strike } from '../../combat/mechanic';
import { mechanicOf, type RollBreakdown } from '../../combat/mechanics';
import type { Request } from '../../dice/requests';
import { blowFor, drawLot, withRequests, type Rolling } from '../../dice/roll';
import type { Attack } from '../../rules/schema/modifier';
import type { Wound } from '../../rules/schema/party';
import { byId } from '../../util/lists';
import { present } from '../../util/words';
import { discardEvent, goneFor } from '../state/cards';
import type { BattleEvent, EventOf } from '../state/events';
import type { Hit, Situation } from '../state/state';
import type { Transaction } from '../state/transaction';
import { initiativeOf } from '../state/units';
import { expectedLosses, forecastOf, onCounters } from './blowOdds';
import { OFF_BOARD_FIRE } from './context';
import { blowsOf, replyIn, replyTo, type Blow, type Engagement } from './engagement';
import { hitsOf, joinHits, noHitOn } from './hits';
import { pickRequest, resolvePicks } from './picking';

function spellEvents({ striker: { unit } }: Blow, { castings = [] }: Resolution): BattleEvent[] {
  return castings.flatMap(({ member, magicDice }): BattleEvent[] => {
    const name = unit?.party?.members.find(({ id }) => id === member)?.name ?? member;
    return unit ? [{ type: 'spellCast', unit: unit.id, member, name, magicDice }] : [];
  });
}

/**
 * Tells a blow from every other in an action, so that a host can have it alone taken again.
 * `earlier` are the events since `round` began.
 */
export function blowKey(
  earlier: readonly BattleEvent[],
  attack: Attack,
  striker: string | null,
  target: string | null,
  round = 1,
): string {
  const alike = earlier.filter(
    (one) =>
      one.type === 'struck' &&
      one.attack === attack &&
      one.striker.unit === striker &&
      one.target.unit === target,
  );
  return `${attack} ${striker ?? '?'} ${target ?? '?'} ${alike.length + round}`;
}

/** `Knights against Hussars`, for a blow's dice. `null` if either is only a bare number. */
export function describeBlow({ units }: Situation, request: Request): string | null {
  const [attack, ...ids] = blowFor(request)?.split(' ') ?? [];
  const [unit, target] = ids.map((id) => units[id]?.name);
  const striker = unit ?? (attack === 'plannedFire' ? OFF_BOARD_FIRE : undefined);
  return striker && target ? `${striker} against ${target}` : null;
}

/** A result that was picked from the table comes first. Otherwise the mechanic asks for its dice. */
export function* settle(
  run: Transaction,
  key: string,
  { striker, target, method }: Pick<Blow, 'striker' | 'target' | 'method'>,
  planned: Strike,
): Rolling<Resolution<RollBreakdown> & { picked?: true }> {
  const { ruleset } = run.state;
  const strike: Strike = { watch: run.watch, ...planned };
  if (ruleset.decks.length > 0) {
    // A blow that is struck at the same time may have taken cards since this one was planned.
    strike.gone = goneFor(run.state, striker.side, target.side);
    strike.drew = (draw) =>
      run.emit(
        discardEvent(
          byId(ruleset.decks, draw.deck),
          (draw.by === 'attacker' ? striker : target).side,
          draw,
        ),
      );
  }
  const picks = yield pickRequest(key, method.id);
  const picked = picks.length > 0 && resolvePicks(method, strike, picks, ruleset);
  const rolling = picked || mechanicOf(method).resolve(method, strike, ruleset);
  const resolution = yield* withRequests(rolling, (request) => {
    if (request.kind === 'pick') return { blow: key, ...request };
    return request.kind === 'dice' ? { blow: key, table: method.id, ...request } : request;
  });
  return picked ? { ...resolution, picked: true } : resolution;
}

function* rollBlow(run: Transaction, blow: Blow, earlier: Wound[], round?: number): Rolling<Hit[]> {
  const { ruleset } = run.state;
  const { attack, reply, striker, target, method, strike } = blow;
  const mechanic = mechanicOf(method);
  const key = blowKey(run.events, attack, striker.unit?.id ?? null, target.unit?.id ?? null, round);
  // New keys go before a spread, since Node is many times slower at adding them after one.
  const wounded = { wounds: earlier, ...strike.target };
  const resolution = yield* settle(run, key, blow, { ...strike, target: wounded });
  const totals = mechanic.totals(method, strike, ruleset);
  const expected = expectedLosses(strike, forecastOf(run.state, blow));
  const combatant = (role: keyof Outcome): EventOf<'struck'>['striker'] => ({
    unit: blow[role].unit?.id ?? null,
    side: blow[role].side,
    pool: strike[role].pool,
    total: totals[role],
    expectedLoss: Math.round(expected[role] * 1e4) / 1e4,
  });
  run.emit(...spellEvents(blow, resolution), {
    type: 'struck',
    attack,
    reply,
    striker: combatant('striker'),
    target: combatant('target'),
    working: resolution.working,
    result: resolution.result,
    ...(resolution.picked && { picked: true }),
  });
  return hitsOf(blow, onCounters(run.state, method, resolution));
}

/** The leader of a combined attack takes its losses. All in the melee share a fall-back or elimination. */
function sharedHits({ joined = [] }: Engagement, leader: Hit | undefined): Hit[] {
  if (!leader?.fallBack && !leader?.eliminated) return [];
  const { fallBack, eliminated, score } = leader;
  return joined.flatMap(({ attack, attacker: { unit, away } }) =>
    unit && attack === 'melee'
      ? { ...noHitOn(unit), away, score, fallBack, eliminated, spLoss: eliminated ? unit.sp : 0 }
      : [],
  );
}

/** The blows that are rolled now. A reply that comes after has a turn of its own. */
function blowsDue(view: Situation, engagement: Engagement): Blow[] {
  if (engagement.round?.reply) return present([replyIn(view, engagement)]);
  return blowsOf(view, engagement).filter(({ after }) => !after);
}

/** Rolls every blow that is due and applies none, so that a unit that dies still strikes. */
export function* rollEngagements(run: Transaction, engagements: Engagement[]): Rolling<Hit[]> {
  const hits: Hit[] = [];
  for (const engagement of engagements) {
    const byUnit = new Map<string, Hit>();
    for (const blow of blowsDue(run.state, engagement)) {
      const taken = hits.filter(({ unit }) => unit.id === blow.target.unit?.id);
      const wounds = taken.flatMap((hit) => hit.wounds ?? []);
      for (const hit of yield* rollBlow(run, blow, wounds, engagement.round?.number)) {
        const earlier = byUnit.get(hit.unit.id);
        byUnit.set(hit.unit.id, earlier ? joinHits(earlier, hit) : hit);
      }
    }
    hits.push(
      ...byUnit.values(),
      ...sharedHits(engagement, byUnit.get(engagement.attacker.unit?.id ?? '')),
    );
  }
  return hits;
}

/**
 * Two units that declared melee on each other fight once. Unless both strike at once it
 * matters who attacks, so the higher Initiative does.
 */
export function* mergeMutualMelees(
  view: Situation,
  engagements: Engagement[],
): Rolling<Engagement[]> {
  const melees = engagements.filter(({ attack }) => attack === 'melee');
  const speed = ({ attacker: { unit } }: Engagement): number =>
    unit ? initiativeOf(view, unit) : 0;
  const dropped = new Set<Engagement>();
  for (const [at, one] of melees.entries()) {
    const other = melees
      .slice(at + 1)
      .find(
        ({ attacker, defender }) =>
          attacker.unit === one.defender.unit && defender.unit === one.attacker.unit,
      );
    if (!other || one.joined || other.joined) continue;
    const pair = [one, other];
    const matters = pair
      .flatMap((melee) => blowsOf(view, melee))
      .some((blow) => replyTo(blow) !== 'simultaneous');
    const slowest = pair.filter((melee) => speed(melee) === Math.min(...pair.map(speed)));
    dropped.add(matters ? yield* drawLot(slowest, 'who defends') : other);
  }
  return engagements.filter((engagement) => !dropped.has(engagement));
}
