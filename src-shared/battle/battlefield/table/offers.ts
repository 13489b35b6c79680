import { inputsOf } from '../../../combat/values';
import { inputsIn, type Readable } from '../../../rules/formulas/inputs';
import type { Condition, Modifier } from '../../../rules/schema/modifier';
import type { StatedFacts } from '../../../rules/schema/order';
import type { Ruleset, Terrain } from '../../../rules/schema/ruleset';
import { byId, groupedBy } from '../../../util/lists';
import { memoize } from '../../../util/memoize';
import { listedNames } from '../../../util/words';
import type { Situation } from '../../state/state';
import { armyOf, findUnit, isPresent, typeOf } from '../../state/units';
import { CHARGING, inputsInFormula, valuesNeeded, type Needs, type Role } from './needs';

/** One thing that an umpire can tick for a combatant. Two of one `fact` exclude each other, unless it is a list. */
export type Offer = { label: string } & (
  | { fact: 'struckIn'; value: 'flank' | 'rear' }
  | { fact: 'moved'; value: true }
  | { fact: 'terrain' | 'friendTraits' | 'ticked' | 'markers'; value: string }
  /** A trait or a unit type, for bare numbers. */
  | { fact: 'values'; value: string }
);

const ARCS: Offer[] = [
  { fact: 'struckIn', value: 'flank', label: 'Struck in the flank' },
  { fact: 'struckIn', value: 'rear', label: 'Struck in the rear' },
];

/** Kinds of ground that no modifier tells apart are offered as one. */
function groundOffers({ terrain, modifiers }: Ruleset): Offer[] {
  const named = modifiers
    .flatMap(({ when }) => when)
    .flatMap((one) => ('terrain' in one ? one.terrain : []));
  const alike = groupedBy(terrain.slice(1), ({ id, cover, height }) =>
    named.includes(id) ? id : `${cover} ${height}`,
  );
  return [...alike.values()].flatMap((kinds) => {
    const label = listedNames(kinds, 'or');
    return kinds.slice(0, 1).map(({ id }): Offer => ({ fact: 'terrain', value: id, label }));
  });
}

/** Everything that the rules could ask about, in the order in which it is shown. */
export const allOffers = memoize((ruleset: Ruleset): Offer[] => {
  const { traits, modifiers, markers, unitTypes, tables, procedures } = ruleset;
  const all: Offer[] = [
    { fact: 'moved', value: true, label: 'Charged or moved' },
    ...(ruleset.movement.facing ? ARCS : []),
    ...groundOffers(ruleset),
    ...traits.map(({ id, name }): Offer => ({
      fact: 'friendTraits',
      value: id,
      label: `${name} adjacent`,
    })),
    ...modifiers.map(({ id, label }): Offer => ({ fact: 'ticked', value: id, label })),
    ...markers.map(({ id, name }): Offer => ({ fact: 'markers', value: id, label: name })),
    ...[...traits, ...unitTypes].map(({ id, name }): Offer => ({
      fact: 'values',
      value: id,
      label: name,
    })),
  ];
  const read = [
    ...[...tables, ...procedures].flatMap((method) => inputsOf(method, ruleset)),
    ...modifiers.flatMap(({ when }) => when.flatMap((one) => inputsInFormula(ruleset, one))),
    ...ruleset.moments.flatMap(({ at, when = 1 }) => [
      ...inputsIn(ruleset, when),
      ...(at === 'charged' ? [CHARGING] : []),
    ]),
  ].filter(({ of }) => !of);
  // A trait and a unit type that share an id are stated as one.
  const distinct = [...groupedBy(all, offerId).values()].map(([first]) => first);
  return distinct.filter(
    (offer) =>
      read.some((value) => gives(ruleset, offer, value)) ||
      modifiers.some((modifier) =>
        modifier.when.some((one) => tests(ruleset, modifier, one, offer)),
      ),
  );
});

export function offerId({ fact, value }: Offer): string {
  return `${fact} ${value}`;
}

/** Whether ticking it changes a value that a formula reads. */
function gives({ terrain }: Ruleset, offer: Offer, { kind, id }: Readable): boolean {
  if (offer.fact === 'values') return (kind === 'trait' || kind === 'type') && id === offer.value;
  if (offer.fact === 'markers') return kind === 'marker' && id === offer.value;
  if (kind !== 'fact') return false;
  if (offer.fact === 'struckIn') return id === offer.value;
  if (offer.fact !== 'terrain') return offer.fact === 'moved' && id === 'moved';
  return (id === 'cover' || id === 'height') && byId(terrain, offer.value)[id] !== terrain[0]?.[id];
}

function tests(ruleset: Ruleset, modifier: Modifier, condition: Condition, offer: Offer): boolean {
  const ground = (): Terrain | null =>
    offer.fact === 'terrain' ? byId(ruleset.terrain, offer.value) : null;
  switch (condition.test) {
    case 'aspect':
      return offer.fact === 'struckIn';
    case 'moved':
      return offer.fact === 'moved';
    case 'terrain':
      return ground() !== null && [offer.value, ruleset.terrain[0]?.id].includes(condition.terrain);
    case 'cover':
      return (ground()?.cover ?? 0) > 0;
    case 'higherGround':
      return (ground()?.height ?? 0) > 0;
    case 'friendAdjacent':
      return offer.fact === 'friendTraits' && offer.value === condition.trait;
    case 'marker':
      return offer.fact === 'markers' && offer.value === condition.marker;
    case 'trait':
      return offer.fact === 'values' && offer.value === condition.trait;
    case 'byHand':
      return offer.fact === 'ticked' && offer.value === modifier.id;
    default:
      return false;
  }
}

function concerns(condition: Condition, owner: Role, role: Role): boolean {
  if (condition.test === 'higherGround') return true;
  return ('who' in condition && condition.who === 'enemy') === (owner !== role);
}

function canApply({ fact }: Offer, role: Role, isBare: boolean): boolean {
  // Only the combatant attacked has a flank, and only the attacker has moved.
  if (fact === 'struckIn' || fact === 'moved') return (fact === 'moved') === (role === 'own');
  return isBare || (fact !== 'markers' && fact !== 'values');
}

/** What is worth ticking for one combatant. A unit's markers and traits are known already. */
export function offersFor(ruleset: Ruleset, needs: Needs, role: Role, isBare = false): Offer[] {
  const isRead = (offer: Offer): boolean =>
    valuesNeeded(needs, role).some((value) => gives(ruleset, offer, value));
  const isTested = (offer: Offer): boolean =>
    needs.tests.some(
      ({ modifier, condition, owner }) =>
        concerns(condition, owner, role) && tests(ruleset, modifier, condition, offer),
    );
  return allOffers(ruleset).filter(
    (offer) => canApply(offer, role, isBare) && (isRead(offer) || isTested(offer)),
  );
}

/** No commander is adjacent if the army has no other on the table. A bare number has no army to check. */
export function isPossible(view: Situation, id: string, offer: Offer): boolean {
  const unit = findUnit(view, id);
  if (!unit || offer.fact !== 'friendTraits') return true;
  return armyOf(view, unit.side).some(
    (friend) =>
      friend.id !== id && isPresent(friend) && typeOf(view, friend).traits.includes(offer.value),
  );
}

export function isTicked(stated: StatedFacts, offer: Offer): boolean {
  if (offer.fact === 'values') return stated.values?.[offer.value] === 1;
  const said = stated[offer.fact];
  return Array.isArray(said) ? said.some((id) => id === offer.value) : said === offer.value;
}

/** The squares moved and the tick for having moved are kept in step. */
export function withValue(stated: StatedFacts, id: string, amount: number): StatedFacts {
  const values = { ...stated.values, [id]: amount };
  return { ...stated, values, ...(id === 'moved' && { moved: amount > 0 }) };
}

export function toggled(stated: StatedFacts, offer: Offer): StatedFacts {
  const was = isTicked(stated, offer);
  if (offer.fact === 'values') return withValue(stated, offer.value, Number(!was));
  if (offer.fact === 'moved' && stated.values?.moved !== undefined) {
    return withValue(stated, 'moved', Number(!was));
  }
  const { [offer.fact]: said, ...rest } = stated;
  if (offer.fact === 'terrain' || offer.fact === 'struckIn' || offer.fact === 'moved') {
    return { ...rest, ...(!was && { [offer.fact]: offer.value }) };
  }
  const others = (stated[offer.fact] ?? []).filter((id) => id !== offer.value);
  return { ...stated, [offer.fact]: was ? others : [...others, offer.value] };
}
