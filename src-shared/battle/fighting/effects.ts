import { drawLot, type Rolling } from '../../dice/roll';
import { type Harm } from '../../rules/schema/effect';
import { afterWounds, hpLeft, type Wound } from '../../rules/schema/party';
import type { Marker } from '../../rules/schema/ruleset';
import { byId, groupedBy, sum } from '../../util/lists';
import { counterEvents } from '../state/counters';
import type { BattleEvent } from '../state/events';
import type { Hit, Unit } from '../state/state';
import type { Transaction } from '../state/transaction';
import { isStanding, markersOf, unitById } from '../state/units';
import { isFallingBack, joinHits, type FallingBack } from './hits';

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
  const pushes = hits.filter(isFallingBack);
  if (pushes.length === 0) return null;
  const highest = Math.max(...pushes.map(({ score }) => score));
  return yield* drawLot(
    pushes.filter(({ score }) => score === highest),
    'whom to fall back from',
  );
}

/** Up to the strength that it began with. A party's members are healed in roster order. */
function regainEvents(unit: Unit, amount: number): BattleEvent[] {
  const { id, party, startSp, granted } = unit;
  let left = Math.min(amount, startSp - unit.sp);
  if (!party) return left > 0 ? [{ type: 'spRegained', unit: id, sp: left }] : [];
  const baseline = granted ? { startSp, granted } : { startSp };
  return party.members.flatMap(({ id: member, name, wounds }): BattleEvent[] => {
    const hp = Math.min(left, wounds);
    left -= hp;
    return hp > 0 ? [{ type: 'healed', unit: id, member, name, hp, magicDice: 0, baseline }] : [];
  });
}

/** What comes after its losses. A marker that the same roll both gives and removes stays. */
function applyRecovery(run: Transaction, id: string, harm: Harm): void {
  const { spRegained = 0, markersRemoved = [], markers } = harm;
  const unit = unitById(run.state, id);
  if (!isStanding(unit)) return;
  const shed = markersRemoved.filter((one) => unit.markers.includes(one) && !markers.includes(one));
  run.emit(
    ...regainEvents(unit, spRegained),
    ...shed.map((marker): BattleEvent => ({ type: 'unmarked', unit: id, marker })),
  );
}

function applyCounters(run: Transaction, { unit, counters = {} }: Hit): void {
  for (const [id, by] of Object.entries(counters)) {
    const counter = byId(run.state.ruleset.counters, id);
    run.emit(...counterEvents(run.state, counter, { unit, side: unit.side }, (from) => from + by));
  }
}

/** Applies all that needs no square, and returns the one fall-back that each survivor owes. */
export function* applyHits(run: Transaction, hits: Hit[]): Rolling<FallingBack[]> {
  const events: BattleEvent[] = [];
  const fallBacks: FallingBack[] = [];
  const totals: Hit[] = [];
  for (const [id, taken] of groupedBy(hits, ({ unit }) => unit.id)) {
    const unit = unitById(run.state, id);
    const total = taken.reduce(joinHits);
    totals.push(total);
    events.push(...harmEvents(unit, total.spLoss, total.markers, total.wounds));
    const fallBack = total.spLoss < unit.sp ? yield* chooseFallBack(taken) : null;
    if (fallBack) fallBacks.push(fallBack);
  }
  run.emit(...events);
  for (const total of totals) {
    if (total.spRegained ?? total.markersRemoved) applyRecovery(run, total.unit.id, total);
    if (total.counters) applyCounters(run, total);
  }
  return fallBacks;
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
