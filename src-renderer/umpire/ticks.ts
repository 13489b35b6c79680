import {
  type PoolUse,
  type Role,
  isPossible,
  isTicked,
  offersFor,
  toggled,
} from '#shared/battle/battlefield/table/offers';
import type { Blow } from '#shared/battle/fighting/engagement';
import type { Situation } from '#shared/battle/state/state';
import { typeOf, unitById } from '#shared/battle/state/units';
import type { Bout, Call } from '#shared/rules/schema/bout';
import { lettersFor, offerId } from './keys';

export interface Tick {
  label: string;
  /** `F`, or `⇧W` for the attacker's share of a fact that either combatant can have. */
  key: string | undefined;
  on: boolean;
  /** The combatant's call with this tick turned the other way. */
  turned: Call;
}

const ONE_WAY: PoolUse[] = [
  ['attack', 'own'],
  ['defence', 'enemy'],
];
const BOTH_WAYS: PoolUse[] = [...ONE_WAY, ['attack', 'enemy'], ['defence', 'own']];

function longShot(view: Situation, { kind, own }: Bout): Tick[] {
  const far = kind === 'shoot' && own.unit && typeOf(view, unitById(view, own.unit)).longShot;
  if (!far) return [];
  const { value, ...near } = own;
  const on = value === far.shooting;
  return [
    {
      label: `Beyond ${far.beyond} squares`,
      key: 'L',
      on,
      turned: on ? near : { ...own, value: far.shooting },
    },
  ];
}

export function ticksFor(
  view: Situation,
  bout: Bout,
  blows: readonly Blow[],
  role: Role,
  call: Call,
): Tick[] {
  const [first, reply] = blows;
  const pools: PoolUse[] = first ? (reply ? BOTH_WAYS : ONE_WAY) : [['rally', 'own']];
  const letters = lettersFor(view.ruleset);
  const offers = offersFor(view.ruleset, first?.attack ?? null, pools, role, call.unit === null);
  const ticks = offers
    .filter((offer) => isPossible(view, call.unit, offer))
    .map((offer): Tick => {
      const letter = letters.get(offerId(offer));
      const shifted = first && role === 'own' && offer.fact !== 'moved';
      const key = letter && (shifted ? `⇧${letter}` : letter);
      return { label: offer.label, key, on: isTicked(call, offer), turned: toggled(call, offer) };
    });
  return role === 'own' ? [...ticks, ...longShot(view, bout)] : ticks;
}
