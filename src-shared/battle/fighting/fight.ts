import type { Outcome, Resolution } from '../../combat/mechanic';
import { type RollBreakdown, mechanicOf } from '../../combat/mechanics';
import type { Request } from '../../dice/requests';
import { type Rolling, blowFor, drawLot, withRequests } from '../../dice/roll';
import { spLostTo } from '../../rules/schema/effect';
import type { Attack } from '../../rules/schema/modifier';
import type { Wound } from '../../rules/schema/party';
import type { BattleEvent, EventOf } from '../state/events';
import type { Situation } from '../state/state';
import type { Transaction } from '../state/transaction';
import { initiativeOf } from '../state/units';
import { OFF_BOARD_FIRE } from './context';
import { type Hit, joinHits } from './effects';
import {
  type Blow,
  type Engagement,
  blowsOf,
  expectedLosses,
  forecastOf,
  onCounters,
} from './engagement';
import { pickRequest, resolvePicks } from './picking';

const ROLES = [
  ['target', 'striker'],
  ['striker', 'target'],
] as const;

export function hitsOf(blow: Blow, outcome: Omit<Resolution, 'working' | 'result'>): Hit[] {
  const { score } = outcome;
  return ROLES.flatMap(([role, other]) => {
    const { unit, away } = blow[role];
    if (!unit) return [];
    const harm = outcome[role];
    const spLoss = spLostTo(harm, blow.strike[role].sp, outcome[other], blow.strike[other].sp);
    const wounds = role === 'target' ? outcome.wounds : [];
    return [{ unit, spLoss, wounds, markers: harm.markers, fallBack: harm.fallBack, away, score }];
  });
}

function spellEvents({ striker: { unit } }: Blow, { castings = [] }: Resolution): BattleEvent[] {
  return castings.flatMap(({ member, magicDice }): BattleEvent[] => {
    const name = unit?.party?.members.find(({ id }) => id === member)?.name ?? member;
    return unit ? [{ type: 'spellCast', unit: unit.id, member, name, magicDice }] : [];
  });
}

/** Tells a blow from every other in an action, so that a host can have it alone taken again. */
export function blowKey(
  earlier: readonly BattleEvent[],
  attack: Attack,
  striker: string | null,
  target: string | null,
): string {
  const alike = earlier.filter(
    (one) =>
      one.type === 'struck' &&
      one.attack === attack &&
      one.striker.unit === striker &&
      one.target.unit === target,
  );
  return `${attack} ${striker ?? '?'} ${target ?? '?'} ${alike.length + 1}`;
}

/** `Knights against Hussars`, for a blow's dice. `null` if either is only a bare number. */
export function describeBlow({ units }: Situation, request: Request): string | null {
  const [attack, ...ids] = blowFor(request)?.split(' ') ?? [];
  const [unit, target] = ids.map((id) => units[id]?.name);
  const striker = unit ?? (attack === 'plannedFire' ? OFF_BOARD_FIRE : undefined);
  return striker && target ? `${striker} against ${target}` : null;
}

/** A result that was picked from the table comes first. Otherwise the mechanic asks for its dice. */
function* settle(
  run: Transaction,
  blow: Blow,
  earlier: Wound[],
): Rolling<Resolution<RollBreakdown> & { picked?: true }> {
  const { ruleset } = run.state;
  const { attack, striker, target, table, strike } = blow;
  const key = blowKey(run.events, attack, striker.unit?.id ?? null, target.unit?.id ?? null);
  const picks = yield pickRequest(key, table.id);
  const picked = picks.length > 0 && resolvePicks(table, picks, ruleset);
  if (picked) return { ...picked, picked: true };
  // New keys go before a spread, since Node is many times slower at adding them after one.
  const wounded = { wounds: earlier, ...strike.target };
  const rolling = mechanicOf(table).resolve(table, { ...strike, target: wounded }, ruleset);
  return yield* withRequests(rolling, (request) =>
    request.kind === 'dice' ? { blow: key, table: table.id, ...request } : request,
  );
}

function* rollBlow(run: Transaction, blow: Blow, earlier: Wound[]): Rolling<Hit[]> {
  const { ruleset } = run.state;
  const { attack, reply, table, strike } = blow;
  const mechanic = mechanicOf(table);
  const resolution = yield* settle(run, blow, earlier);
  const totals = mechanic.totals(table, strike, ruleset);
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
  return hitsOf(blow, onCounters(run.state, table, resolution));
}

/** Rolls every blow and applies none, so that a unit that dies still strikes. */
export function* rollEngagements(run: Transaction, engagements: Engagement[]): Rolling<Hit[]> {
  const hits: Hit[] = [];
  for (const engagement of engagements) {
    const byUnit = new Map<string, Hit>();
    for (const blow of blowsOf(run.state, engagement)) {
      const taken = hits.filter(({ unit }) => unit.id === blow.target.unit?.id);
      const wounds = taken.flatMap((hit) => hit.wounds ?? []);
      for (const hit of yield* rollBlow(run, blow, wounds)) {
        const earlier = byUnit.get(hit.unit.id);
        byUnit.set(hit.unit.id, earlier ? joinHits(earlier, hit) : hit);
      }
    }
    hits.push(...byUnit.values());
  }
  return hits;
}

/**
 * Two units that declared melee on each other fight once. Where one roll settles both sides it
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
    if (!other) continue;
    const pair = [one, other];
    const matters = pair
      .flatMap((melee) => blowsOf(view, melee))
      .some(({ table }) => mechanicOf(table).settlesBothSides);
    const slowest = pair.filter((melee) => speed(melee) === Math.min(...pair.map(speed)));
    dropped.add(matters ? yield* drawLot(slowest, 'who defends') : other);
  }
  return engagements.filter((engagement) => !dropped.has(engagement));
}
