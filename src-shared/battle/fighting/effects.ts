import { type Rolling, drawLot } from '../../dice/roll';
import type { Facing } from '../../grid/facing';
import { type Harm, sumEffects } from '../../rules/schema/effect';
import { type Wound, afterWounds, hpLeft } from '../../rules/schema/party';
import type { Marker } from '../../rules/schema/ruleset';
import { strengthOf } from '../../rules/strength';
import { sum } from '../../util/lists';
import type { BattleEvent } from '../state/events';
import type { Situation, Unit } from '../state/state';
import type { Transaction } from '../state/transaction';
import { isStanding, markersOf, unitById } from '../state/units';

/** What one roll does to one unit. `unit` is as it stood before the fight. */
export interface Hit {
  unit: Unit;
  spLoss: number;
  /** The part of the loss that is already placed on members. */
  wounds?: readonly Wound[] | undefined;
  markers: readonly string[];
  fallBack: Harm['fallBack'];
  away: Facing | null;
  score: number;
}

export type FallingBack = Hit & { fallBack: NonNullable<Harm['fallBack']> };

/** Two hits on one unit from one fight. Their fall-backs combine as those of a single roll do. */
export function joinHits(first: Hit, second: Hit): Hit {
  const pushes = [first, second].filter((hit): hit is FallingBack => hit.fallBack !== null);
  return {
    ...second,
    spLoss: first.spLoss + second.spLoss,
    wounds: [...(first.wounds ?? []), ...(second.wounds ?? [])],
    markers: [...first.markers, ...second.markers],
    fallBack: sumEffects(pushes.map(({ fallBack }) => fallBack)).fallBack,
    score: pushes.length > 0 ? Math.max(...pushes.map(({ score }) => score)) : 0,
  };
}

/** Any loss that no mechanic has placed falls on the members in roster order. */
function woundEvents({ id, party }: Unit, loss: number, placed: readonly Wound[]): BattleEvent[] {
  if (!party) return [];
  let unplaced = loss - sum(placed.map(({ hp }) => hp));
  return afterWounds(party, placed).members.flatMap((member, at): BattleEvent[] => {
    const more = Math.min(unplaced, hpLeft(member));
    unplaced -= more;
    const hp = member.wounds + more - (party.members[at]?.wounds ?? 0);
    const who = { unit: id, member: member.id, name: member.name };
    return hp > 0 ? [{ type: 'wounded', ...who, hp, down: more === hpLeft(member) }] : [];
  });
}

export function harmEvents(
  unit: Unit,
  spLoss: number,
  markers: readonly string[],
  wounds: readonly Wound[] = [],
): BattleEvent[] {
  const sp = Math.min(spLoss, unit.sp);
  const events = woundEvents(unit, sp, wounds);
  if (sp > 0) events.push({ type: 'spLost', unit: unit.id, sp });
  if (sp === unit.sp) return [...events, { type: 'destroyed', unit: unit.id, square: unit.at }];
  for (const marker of new Set(markers)) {
    if (!unit.markers.includes(marker)) events.push({ type: 'marked', unit: unit.id, marker });
  }
  return events;
}

function* chooseFallBack(hits: Hit[]): Rolling<FallingBack | null> {
  const pushes = hits.filter((hit): hit is FallingBack => hit.fallBack !== null);
  if (pushes.length === 0) return null;
  const highest = Math.max(...pushes.map(({ score }) => score));
  return yield* drawLot(
    pushes.filter(({ score }) => score === highest),
    'whom to fall back from',
  );
}

/** Applies all losses and markers together, and returns the one fall-back that each survivor owes. */
export function* applyHits(run: Transaction, hits: Hit[]): Rolling<FallingBack[]> {
  const events: BattleEvent[] = [];
  const fallBacks: FallingBack[] = [];
  for (const id of new Set(hits.map(({ unit }) => unit.id))) {
    const unit = unitById(run.state, id);
    const taken = hits.filter((hit) => hit.unit.id === id);
    const spLoss = sum(taken.map((hit) => hit.spLoss));
    const markers = taken.flatMap((hit) => hit.markers);
    const wounds = taken.flatMap((hit) => hit.wounds ?? []);
    events.push(...harmEvents(unit, spLoss, markers, wounds));
    const fallBack = spLoss < unit.sp ? yield* chooseFallBack(taken) : null;
    if (fallBack) fallBacks.push(fallBack);
  }
  run.emit(...events);
  return fallBacks;
}

/** `before` is the unit as it stood before the roll: a marker from the same roll does not count. */
export function blockedPenalty(
  { ruleset }: Situation,
  before: Unit,
): Pick<Harm, 'spLoss' | 'markers'> {
  const rule = ruleset.switches.blocked;
  const markers = rule.penalty === 'marker' ? [rule.marker] : [];
  const losesSp = rule.penalty === 'loss' || markers.some((id) => before.markers.includes(id));
  return { spLoss: losesSp ? strengthOf(ruleset).perSp : 0, markers };
}

export function penaliseBlocked(run: Transaction, before: Unit): void {
  const { spLoss, markers } = blockedPenalty(run.state, before);
  const unit = unitById(run.state, before.id);
  run.emit({ type: 'blocked', unit: unit.id }, ...harmEvents(unit, spLoss, markers));
}

export function clearMarkers(run: Transaction, units: Unit[], clears: Marker['clears']): void {
  run.emit(
    ...units.filter(isStanding).flatMap((unit) =>
      markersOf(run.state, unit)
        .filter((marker) => marker.clears === clears)
        .map((marker): BattleEvent => ({ type: 'unmarked', unit: unit.id, marker: marker.id })),
    ),
  );
}
