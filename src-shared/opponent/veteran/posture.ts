import type { Placed } from '../../battle/movement/ground';
import type { StandingOrder } from '../../rules/schema/standingOrder';
import { standingOrderOf } from '../survey/standingOrders';
import type { Appraisal } from './appraisal';
import type { Doctrine } from './doctrine';

// Whether a unit is there to attack, hold, delay or escape. Its standing order says, if it has one.
// Otherwise the side that would win if nothing changed holds, and the other attacks.

export interface Posture {
  order: StandingOrder;
  /** The scenario gave the order. */
  isGiven: boolean;
  doctrine: Doctrine;
  /** The distance from the enemy at which an attack is gathering; 0 once it has gone in. */
  line: number;
}

/**
 * Neither army wants to be the first into the other's reach. By these shares of the battle, the
 * attacker's patience begins to wear and has gone.
 */
const WEARS = 0.2;
const GONE = 0.5;
/** What is then left of its fear of the reply, and how many times keener it is to close. */
const FEAR_LEFT = 0.1;
const KEENER = 2;
/** The share of the fighting units that an attack waits for, and the turns left when it waits no more. */
const MAIN_BODY = 2 / 3;
const TOO_LATE = 2;

function orderInForce({ view, stakes }: Appraisal, unit: Placed): StandingOrder {
  return standingOrderOf(view, unit) ?? (stakes.gainsByWaiting ? 'hold' : 'attack');
}

/** No unit but a gun is in range of the enemy. */
function isQuiet(appraisal: Appraisal): boolean {
  return appraisal.friends.every(({ cell, role }) =>
    role.attacks.every(({ kind, range }) => kind === 'bombard' || range < appraisal.gapAt(cell)),
  );
}

/** How near to the enemy the main body can be by the end of this turn. */
function lineOf(appraisal: Appraisal): number {
  const gaps = appraisal.friends
    .filter(({ role }) => !role.gun && !role.leader && role.stride > 0)
    .filter(({ unit }) => orderInForce(appraisal, unit) === 'attack')
    .map(({ unit, cell, role }) => appraisal.gapAt(cell) - (unit.acted ? 0 : role.stride))
    .sort((a, b) => a - b);
  return gaps[Math.round((gaps.length - 1) * MAIN_BODY)] ?? 0;
}

/** A side that is losing on the clock grows bolder with each turn, and careless of its own losses. */
function attacking(appraisal: Appraisal, isGiven: boolean): Posture {
  const { doctrine, stakes } = appraisal;
  const quiet = appraisal.enemies.length > 0 && isQuiet(appraisal);
  const hurry = stakes.behind || isGiven ? stakes.clock : 0;
  const worn = quiet ? Math.max(0, Math.min(1, (hurry - WEARS) / (GONE - WEARS))) : 0;
  return {
    order: 'attack',
    isGiven,
    line: quiet && stakes.turnsLeft > TOO_LATE ? lineOf(appraisal) : 0,
    doctrine: {
      ...doctrine,
      ownLosses: doctrine.ownLosses * (1 - 0.3 * hurry),
      reply: doctrine.reply * FEAR_LEFT ** worn,
      advance: doctrine.advance * (1 + 2 * hurry) * KEENER ** worn,
    },
  };
}

type Caution = Pick<Doctrine, 'ownLosses' | 'reply' | 'cover' | 'advance'>;

/** How many times more each of the other postures cares for these. */
const CAUTION: Record<Exclude<StandingOrder, 'attack'>, Caution> = {
  hold: { ownLosses: 1, reply: 1.5, cover: 2, advance: 1 },
  delay: { ownLosses: 2, reply: 1, cover: 2, advance: 3 },
  escape: { ownLosses: 2, reply: 1, cover: 1, advance: 10 },
};

function postureUnder(appraisal: Appraisal, order: StandingOrder, isGiven: boolean): Posture {
  const { doctrine } = appraisal;
  if (order === 'attack') return attacking(appraisal, isGiven);
  const { ownLosses, reply, cover, advance } = CAUTION[order];
  return {
    order,
    isGiven,
    line: 0,
    doctrine: {
      ...doctrine,
      ownLosses: doctrine.ownLosses * ownLosses,
      reply: doctrine.reply * reply,
      cover: doctrine.cover * cover,
      advance: doctrine.advance * advance,
    },
  };
}

export function postureOf(appraisal: Appraisal, unit: Placed): Posture {
  const given = standingOrderOf(appraisal.view, unit);
  return (appraisal.postures[given ?? 'none'] ??= postureUnder(
    appraisal,
    orderInForce(appraisal, unit),
    given !== undefined,
  ));
}
