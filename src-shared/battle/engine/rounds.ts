import type { Rolling } from '../../dice/roll';
import { directs } from '../../rules/schema/effect';
import { targetOf, type AttackAction } from '../../rules/schema/order';
import { present } from '../../util/words';
import { battlefieldOf } from '../battlefield/battlefields';
import { repliesAfter, type Engagement } from '../fighting/engagement';
import { isFallingBack } from '../fighting/hits';
import type { Situation } from '../state/state';
import type { Attacker, FightRound, Hit } from '../state/tasks';
import { isPresent, isStanding, unitById } from '../state/units';

// The rounds of one attack: the fight as it now stands, and whether a reply or another round is due.

function aloneIn(view: Situation, { order, origin }: Attacker): Engagement {
  const origins = origin ? { [order.unit]: origin } : {};
  return battlefieldOf(view).engagementOf(view, order, order.deed as AttackAction, origins);
}

/** The fight of one round, as things stand now. */
export function fightIn(view: Situation, round: FightRound): Engagement {
  const fight = aloneIn(view, round);
  fight.round = round;
  const joined = round.joined?.filter(({ order }) => isPresent(unitById(view, order.unit)));
  if (joined) fight.joined = joined.map((one) => aloneIn(view, one));
  return fight;
}

/** The reply or further round that is due, provided that both units hold their ground or one pursues. */
export function roundAfter(
  view: Situation,
  fight: Engagement,
  hits: readonly Hit[],
): FightRound | null {
  const { round, attacker, defender } = fight;
  if (!round || !attacker.unit || !defender.unit) return null;
  const { reply, again: wasCalled, pursuesFrom: _over, ...rest } = round;
  const ids = [attacker.unit.id, defender.unit.id];
  const own = hits.filter(({ unit }) => ids.includes(unit.id));
  if (!ids.every((id) => isStanding(unitById(view, id)))) return null;
  if (own.some(isFallingBack)) {
    const ours = own.filter(({ unit }) => unit.id === ids[0]);
    const pursues =
      fight.attack === 'melee' &&
      !ours.some(isFallingBack) &&
      ours.some((hit) => directs(hit, 'pursue'));
    return pursues
      ? { order: round.order, number: round.number + 1, pursuesFrom: attacker.unit.at }
      : null;
  }
  const again = wasCalled ?? own.some(({ fightAgain }) => fightAgain);
  if (!reply && repliesAfter(view, fight)) return { ...rest, reply: true, ...(again && { again }) };
  return again ? { ...rest, number: round.number + 1 } : null;
}

/** `null` if either unit has since been lost, or has advanced out of reach from a fight of its own. */
export function* stillEngaged(view: Situation, round: FightRound): Rolling<Engagement | null> {
  const ids = present([round.order.unit, targetOf(round.order)]);
  const fight = ids.every((id) => isPresent(unitById(view, id))) ? fightIn(view, round) : null;
  const isParted = fight?.attack === 'melee' && fight.range > (round.order.stated?.range ?? 1);
  if (!fight || isParted) return null;
  const [unit, target] = [fight.attacker.unit, fight.defender.unit];
  if (round.pursuesFrom === undefined || !unit || !target) return fight;
  const hasStayed = unit.at !== null && unit.at === round.pursuesFrom;
  return !hasStayed && (yield* battlefieldOf(view).stillReaches(view, unit, target)) ? fight : null;
}
