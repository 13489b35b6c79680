import { valuesNeeded, type Needs, type Role } from '#shared/battle/battlefield/table/needs';
import {
  isPossible,
  isTicked,
  offerId,
  offersFor,
  toggled,
} from '#shared/battle/battlefield/table/offers';
import type { Situation } from '#shared/battle/state/state';
import { findUnit, typeOf } from '#shared/battle/state/units';
import { gridOf } from '#shared/grid/grid';
import { BARE_NUMBERS, targetOf, type Order, type StatedFacts } from '#shared/rules/schema/order';
import { lettersFor } from './keys';

export interface Tick {
  label: string;
  /** `F`, or `⇧W` for the attacker's share of a fact that either combatant can have. */
  key: string | undefined;
  on: boolean;
  /** The combatant's facts with this tick turned the other way. */
  turned: StatedFacts;
}

function longShot(view: Situation, order: Order, own: StatedFacts): Tick[] {
  const unit = findUnit(view, order.unit);
  const far = order.deed?.kind === 'shoot' && unit && typeOf(view, unit).longShot;
  if (!far) return [];
  const { value, ...near } = own;
  const on = value === far.shooting;
  return [
    {
      label: `Beyond ${far.beyond} ${gridOf(view.board).words[1]}`,
      key: 'L',
      on,
      turned: on ? near : { ...own, value: far.shooting },
    },
  ];
}

export function ticksFor(view: Situation, order: Order, needs: Needs, role: Role): Tick[] {
  const stated = order.stated?.[role] ?? {};
  const id = role === 'own' ? order.unit : (targetOf(order) ?? BARE_NUMBERS);
  const letters = lettersFor(view.ruleset);
  const offers = offersFor(view.ruleset, needs, role, id === BARE_NUMBERS);
  const ticks = offers
    .filter((offer) => isPossible(view, id, offer))
    .map((offer): Tick => {
      const letter = letters.get(offerId(offer));
      const shifted = targetOf(order) && role === 'own' && offer.fact !== 'moved';
      const key = letter && (shifted ? `⇧${letter}` : letter);
      return {
        label: offer.label,
        key,
        on: isTicked(stated, offer),
        turned: toggled(stated, offer),
      };
    });
  const readsAttack = valuesNeeded(needs, role).some(
    ({ kind, id }) => kind === 'pool' && id === 'attack',
  );
  return role === 'own' && readsAttack ? [...ticks, ...longShot(view, order, stated)] : ticks;
}
