import type { Attack, Condition, Modifier, PoolKind } from '../../../rules/schema/modifier';
import type { StatedFacts } from '../../../rules/schema/order';
import type { Ruleset, Terrain } from '../../../rules/schema/ruleset';
import { byId, groupedBy } from '../../../util/lists';
import { listedNames } from '../../../util/words';
import type { Situation } from '../../state/state';
import { armyOf, findUnit, isPresent, typeOf } from '../../state/units';

export type Role = 'own' | 'enemy';

/** One thing that an umpire can tick for a combatant. Two of one `fact` exclude each other, unless it is a list. */
export type Offer = { label: string } & (
  | { fact: 'struckIn'; value: 'flank' | 'rear' }
  | { fact: 'moved'; value: true }
  | { fact: 'terrain' | 'friendTraits' | 'ticked' | 'markers'; value: string }
);

/** A pool that will be made, and whose it is. */
export type PoolUse = readonly [PoolKind, Role];

/** The pools of an attack that is not answered. */
export const ONE_WAY: PoolUse[] = [
  ['attack', 'own'],
  ['defence', 'enemy'],
];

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
export function allOffers(ruleset: Ruleset): Offer[] {
  const { traits, modifiers, markers } = ruleset;
  const all: Offer[] = [
    { fact: 'moved', value: true, label: 'Charged or moved' },
    ...ARCS,
    ...groundOffers(ruleset),
    ...traits.map(({ id, name }): Offer => ({
      fact: 'friendTraits',
      value: id,
      label: `${name} adjacent`,
    })),
    ...modifiers.map(({ id, label }): Offer => ({ fact: 'ticked', value: id, label })),
    ...markers.map(({ id, name }): Offer => ({ fact: 'markers', value: id, label: name })),
  ];
  return all.filter((offer) =>
    modifiers.some((modifier) => modifier.when.some((one) => tests(ruleset, modifier, one, offer))),
  );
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
    case 'byHand':
      return offer.fact === 'ticked' && offer.value === modifier.id;
    default:
      return false;
  }
}

function concerns(condition: Condition, owner: Role, role: Role): boolean {
  // Only the combatant attacked has a flank, and only the attacker has moved.
  if (condition.test === 'aspect' && role === 'own') return false;
  if (condition.test === 'moved' && role === 'enemy') return false;
  if (condition.test === 'higherGround') return true;
  return ('who' in condition && condition.who === 'enemy') === (owner !== role);
}

/** What is worth ticking for one combatant: the facts that a modifier of these pools looks at. */
export function offersFor(
  ruleset: Ruleset,
  attack: Attack | null,
  pools: readonly PoolUse[],
  role: Role,
  isBare = false,
): Offer[] {
  const suits = ({ when }: Modifier): boolean =>
    when.every(
      (one) => one.test !== 'attack' || one.kinds.some((kind) => kind === attack) !== one.not,
    );
  const possible = ruleset.modifiers.filter(suits);
  const unknown = allOffers(ruleset).filter(({ fact }) => isBare || fact !== 'markers');
  return unknown.filter((offer) =>
    pools.some(([kind, owner]) =>
      possible.some(
        (modifier) =>
          modifier.pool === kind &&
          modifier.when.some(
            (one) => concerns(one, owner, role) && tests(ruleset, modifier, one, offer),
          ),
      ),
    ),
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
  const said = stated[offer.fact];
  return Array.isArray(said) ? said.some((id) => id === offer.value) : said === offer.value;
}

export function toggled(stated: StatedFacts, offer: Offer): StatedFacts {
  const was = isTicked(stated, offer);
  const { [offer.fact]: said, ...rest } = stated;
  if (offer.fact === 'terrain' || offer.fact === 'struckIn' || offer.fact === 'moved') {
    return { ...rest, ...(!was && { [offer.fact]: offer.value }) };
  }
  const others = (stated[offer.fact] ?? []).filter((id) => id !== offer.value);
  return { ...stated, [offer.fact]: was ? others : [...others, offer.value] };
}
