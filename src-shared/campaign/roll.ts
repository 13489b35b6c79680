// The carried units in words, for the screen and the report alike.
import type { Campaign, Carried, Fortunes } from '../rules/schema/campaign';
import type { Side } from '../rules/schema/side';
import type { Counter } from '../rules/schema/values';
import { strengthOf } from '../rules/strength';
import { byId, nameIn } from '../util/lists';
import { present, signed } from '../util/words';
import { carriedCounters, fortuneOf, keyOf } from './fortunes';
import { campRules, fullStrength } from './rules';

type Holder = Pick<Carried, 'id' | 'side'>;

function counterIn(
  campaign: Campaign,
  fortunes: Fortunes,
  counter: Counter,
  holder: Holder,
): number {
  const type = campaign.units.find(({ id }) => id === holder.id)?.type;
  const own = type ? byId(campaign.ruleset.unitTypes, type).counters?.[counter.id] : undefined;
  return fortunes.counters[keyOf(counter, holder)] ?? own ?? counter.start;
}

function unitCounters(campaign: Campaign): Counter[] {
  return carriedCounters(campaign).filter(({ of }) => of === 'unit');
}

/** Its lasting markers, and its counters that are not at 0: `Blooded`, `Honours 2`. */
export function honoursOf(campaign: Campaign, fortunes: Fortunes, unit: Carried): string[] {
  const { markers } = campRules(campaign);
  const counts = unitCounters(campaign).map((counter) => {
    const value = counterIn(campaign, fortunes, counter, unit);
    return value > 0 && `${counter.name} ${value}`;
  });
  return present([
    ...fortuneOf(fortunes, unit).markers.map((id) => nameIn(markers, id)),
    ...counts,
  ]);
}

/** What a side has carried forward as a whole: `Supplies 3`. */
export function storesOf(campaign: Campaign, fortunes: Fortunes, side: Side): string[] {
  return carriedCounters(campaign)
    .filter(({ of }) => of !== 'unit')
    .map((one) => `${one.name} ${counterIn(campaign, fortunes, one, { id: '', side })}`);
}

/** `4 of 6 SP`. */
export function describeStrength(campaign: Campaign, fortunes: Fortunes, unit: Carried): string {
  const { sp } = fortuneOf(fortunes, unit);
  const { word } = strengthOf(campaign.ruleset);
  return sp === 0 ? 'Destroyed' : `${sp} of ${fullStrength(campaign, unit)} ${word}`;
}

/** `+2 SP, Blooded`; empty if nothing changed. */
export function describeChange(
  campaign: Campaign,
  from: Fortunes,
  to: Fortunes,
  unit: Carried,
): string {
  const [was, is] = [fortuneOf(from, unit), fortuneOf(to, unit)];
  const { markers } = campRules(campaign);
  if (is.sp === 0) return was.sp > 0 ? 'Destroyed' : '';
  const { word } = strengthOf(campaign.ruleset);
  if (was.sp === 0) return `Formed again with ${is.sp} ${word}`;
  const counts = unitCounters(campaign).map((counter) => {
    const change =
      counterIn(campaign, to, counter, unit) - counterIn(campaign, from, counter, unit);
    return change !== 0 && `${counter.name} ${signed(change)}`;
  });
  return present([
    is.sp !== was.sp && `${signed(is.sp - was.sp)} ${word}`,
    ...is.markers.map((id) => !was.markers.includes(id) && nameIn(markers, id)),
    ...was.markers.map((id) => !is.markers.includes(id) && `no longer ${nameIn(markers, id)}`),
    ...counts,
  ]).join(', ');
}
