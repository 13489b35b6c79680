import type { Combatant, Strike } from '../../combat/mechanic';
import { mechanicOf, type Method } from '../../combat/mechanics';
import type { Pool } from '../../combat/pool';
import type { MeleeReply } from '../../combat/procedure/schema';
import { ATTACKER_ATTACK, DEFENDER_DEFENCE } from '../../rules/formulas/inputs';
import type { Attack } from '../../rules/schema/modifier';
import { methodFor } from '../../rules/schema/ruleset';
import { goneFor } from '../state/cards';
import type { FightRound, Situation } from '../state/state';
import { typeOf } from '../state/units';
import type { FightContext } from './context';
import { valueIn } from './modifiers';
import type { FightFacts } from './values';

export interface Engagement extends FightFacts {
  attack: Attack;
  /** The table's column, when it is picked by hand. */
  column?: number | undefined;
  /** The order behind it. Planned fire has none, nor has a fight that is only foreseen. */
  round?: FightRound;
}

/** One side's part of an engagement, ready for its mechanic. */
export interface Blow {
  attack: Attack;
  reply: boolean;
  striker: FightContext;
  target: FightContext;
  method: Method;
  strike: Strike;
  /** It is a reply that waits for `first` to take effect, and here is foreseen from before that. */
  after?: { first: Blow; engagement: Engagement };
}

/** The strength of a target that is only a number: so great that no loss to it is cut short. */
const BARE_STRENGTH = 999;

/** Members are read from the view, since a party in two fights at once spends its magic dice once. */
function combatantOf(
  view: Situation,
  { name, unit, tactics }: FightContext,
  pool: Pool,
): Combatant {
  const sp = unit ? unit.sp : 0;
  const party = unit ? view.units[unit.id]?.party : undefined;
  return party || tactics ? { name, sp, pool, party, tactics } : { name, sp, pool };
}

/** The facts of a fight, turned into the values that its method reads. */
export function strikeIn(
  view: Situation,
  fight: FightFacts,
  method: Method,
  column?: number,
): Strike {
  const defender = combatantOf(view, fight.defender, valueIn(view, fight, DEFENDER_DEFENCE));
  const strike: Strike = {
    striker: combatantOf(view, fight.attacker, valueIn(view, fight, ATTACKER_ATTACK)),
    target: fight.defender.unit ? defender : { ...defender, sp: BARE_STRENGTH },
    atRange: fight.attack !== 'melee',
    column,
  };
  const inputs = mechanicOf(method).reads(method, view.ruleset);
  if (inputs.length > 0) {
    const values: Record<string, Pool> = {};
    for (const input of inputs) values[input.key] = valueIn(view, fight, input);
    strike.values = values;
  }
  if (view.ruleset.decks.length > 0)
    strike.gone = goneFor(view, fight.attacker.side, fight.defender.side);
  return strike;
}

function blowOf(view: Situation, engagement: Engagement, reply: boolean): Blow {
  const { attack, attacker: striker, defender: target, column } = engagement;
  const method = methodFor(view.ruleset, striker.unit && typeOf(view, striker.unit), attack);
  return {
    attack,
    reply,
    striker,
    target,
    method,
    strike: strikeIn(view, engagement, method, column),
  };
}

/** The defender's half of a melee, or `null` if it has no Melee to strike back with. */
export function replyIn(
  view: Situation,
  { attack, attacker, defender, range }: Engagement,
): Blow | null {
  const value = defender.melee ?? (defender.unit ? typeOf(view, defender.unit).melee : 0);
  if (value === 0) return null;
  return blowOf(view, { attack, value, attacker: defender, defender: attacker, range }, true);
}

/** When the defender strikes back. Nothing befalls a bare number, so there is no waiting for that. */
export function replyTo({
  attack,
  method,
  striker,
  target,
}: Pick<Blow, 'attack' | 'method' | 'striker' | 'target'>): MeleeReply {
  const reply = attack === 'melee' ? mechanicOf(method).reply(method) : 'none';
  return reply === 'after' && !(striker.unit && target.unit) ? 'simultaneous' : reply;
}

/** Whether the defender strikes back only once the attacker's blow has taken effect. */
export function repliesAfter(
  view: Situation,
  { attack, attacker: striker, defender: target }: Engagement,
): boolean {
  const method = methodFor(view.ruleset, striker.unit && typeOf(view, striker.unit), attack);
  return replyTo({ attack, method, striker, target }) === 'after';
}

/** The attacker's blow and any reply, both as they stand before the fight. */
export function blowsOf(view: Situation, engagement: Engagement): [Blow] | [Blow, Blow] {
  const first = blowOf(view, engagement, false);
  const reply = replyTo(first);
  const second = reply === 'none' ? null : replyIn(view, engagement);
  if (second && reply === 'after') second.after = { first, engagement };
  return second ? [first, second] : [first];
}
