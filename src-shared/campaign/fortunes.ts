// What the carried units take into a battle or a camp, and what they bring out of it.
import { counterKey } from '../battle/state/counters';
import type { BattleState, Situation, Unit } from '../battle/state/state';
import { placementOf } from '../battle/state/units';
import type { Campaign, CampaignBattle, Carried, Fortunes } from '../rules/schema/campaign';
import type { Placement, Scenario } from '../rules/schema/scenario';
import { SIDES, type Side } from '../rules/schema/side';
import type { Counter } from '../rules/schema/values';
import { assertDefined } from '../util/result';
import { campRules, fullStrength, scenarioOf } from './rules';

export type Fortune = Fortunes['units'][string];

export function fortuneOf(fortunes: Fortunes, { id }: { id: string }): Fortune {
  return assertDefined(fortunes.units[id], `a record of "${id}"`);
}

/** Where a battle's state, and so the campaign, keeps a counter of this unit or of its side. */
export function keyOf(counter: Counter, { id, side }: Pick<Carried, 'id' | 'side'>): string {
  return counterKey(counter, { unit: { id, command: null } as Unit, side }) ?? '';
}

/** A unit that began under a blank base goes by that base's id. */
export function fieldedAs({ units }: Situation, id: string): Unit | undefined {
  return Object.values(units).find((unit) => placementOf(unit) === id);
}

function keyOnTable(view: Situation, key: string): string {
  return key.replace(/(?<= unit ).*/, (id) => fieldedAs(view, id)?.id ?? id);
}

/** The campaign's own counters go forward. The ruleset's, such as ammunition, start afresh. */
export function carriedCounters({ counters = [] }: Campaign): Counter[] {
  return counters.filter(({ of, resets }) => of !== 'command' && !resets);
}

function carriedKeys(campaign: Campaign): string[] {
  return carriedCounters(campaign).flatMap((counter) => {
    const holders =
      counter.of === 'unit' ? campaign.units : SIDES.map((side) => ({ id: '', side }));
    return holders.map((holder) => keyOf(counter, holder));
  });
}

export function freshFortunes(campaign: Campaign): Fortunes {
  const fresh = (unit: Carried): Fortune => ({ sp: fullStrength(campaign, unit), markers: [] });
  const units = Object.fromEntries(campaign.units.map((unit) => [unit.id, fresh(unit)]));
  return { units, counters: {} };
}

/** As the table stands. A unit that is not on it is as it was `before`. */
export function fortunesIn(view: Situation, campaign: Campaign, before: Fortunes): Fortunes {
  const lasting = campRules(campaign).markers.filter(({ clears }) => clears === 'never');
  const now = (carried: Carried): Fortune => {
    const unit = fieldedAs(view, carried.id);
    if (!unit || unit.removed) return fortuneOf(before, carried);
    return {
      sp: Math.min(unit.sp, fullStrength(campaign, carried)),
      markers: unit.markers.filter((id) => lasting.some((one) => one.id === id)),
    };
  };
  const counters = carriedKeys(campaign).flatMap((key) => {
    const value = view.counters?.[keyOnTable(view, key)] ?? before.counters[key];
    return value === undefined ? [] : [[key, value] as const];
  });
  return {
    units: Object.fromEntries(campaign.units.map((unit) => [unit.id, now(unit)])),
    counters: Object.fromEntries(counters),
  };
}

/** Each destroyed unit forms again round its cadre, if there is one. Its honours died with it. */
export function withCadres(campaign: Campaign, fortunes: Fortunes): Fortunes {
  const fallen = campaign.units.filter((unit) => fortuneOf(fortunes, unit).sp === 0);
  const own = carriedCounters(campaign).filter(({ of }) => of === 'unit');
  const lost = fallen.flatMap((unit) => own.map((counter) => keyOf(counter, unit)));
  const cadres = fallen.map((unit): [string, Fortune] => [
    unit.id,
    { sp: Math.min(campaign.cadre, fullStrength(campaign, unit)), markers: [] },
  ]);
  return {
    units: { ...fortunes.units, ...Object.fromEntries(cadres) },
    counters: Object.fromEntries(
      Object.entries(fortunes.counters).filter(([key]) => !lost.includes(key)),
    ),
  };
}

/** The battle's scenario, with each carried unit as it now is. */
export function fielded(campaign: Campaign, battle: CampaignBattle, fortunes: Fortunes): Scenario {
  const scenario = scenarioOf(campaign, battle);
  const units = scenario.units.flatMap((placed): Placement[] => {
    const carried = campaign.units.find(({ id }) => id === placed.id);
    if (!carried) return [placed];
    const { sp, markers } = fortuneOf(fortunes, carried);
    const all = [...new Set([...(placed.markers ?? []), ...markers])];
    return sp === 0 ? [] : [{ ...placed, name: carried.name, sp, markers: all }];
  });
  return { ...scenario, units };
}

/** The sides with nobody to put in the field. A reserve that may never be called is nobody. */
export function emptySides({ units }: Scenario): Side[] {
  return SIDES.filter(
    (side) => !units.some((one) => one.side === side && one.arrives !== 'called'),
  );
}

export function withCounters(state: BattleState, counters: Fortunes['counters']): BattleState {
  const kept = Object.entries(counters).map(
    ([key, value]) => [keyOnTable(state, key), value] as const,
  );
  return kept.length > 0 ? { ...state, counters: Object.fromEntries(kept) } : state;
}
