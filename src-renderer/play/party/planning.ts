import type { Blow } from '#shared/battle/fighting/engagement';
import { roundPlanOf, withTactics } from '#shared/battle/fighting/tactics';
import { mechanicOf } from '#shared/combat/mechanics';
import type { Order } from '#shared/rules/schema/order';
import { standingMembers, type MemberChoice } from '#shared/rules/schema/party';

/** Whether the striker has anything to choose: what its members do, or whom it strikes first. */
export function hasChoices({ method, strike: { striker, target } }: Blow): boolean {
  const targets = target.party ? standingMembers(target.party).length : 1;
  return mechanicOf(method).parties !== null && (striker.party !== undefined || targets > 1);
}

/**
 * Writes into the order what the planner showed. A declared order is carried out later, when the
 * usual choices might be different ones, and a magic die must never be spent unseen.
 */
export function asShown<O extends Order>(order: O, blow: Blow): O {
  const { party, tactics } = blow.strike.striker;
  const { unit } = blow.striker;
  const plan = roundPlanOf(blow);
  if (!unit || !party || !plan) return order;
  const members = plan.members.map(({ member, does, magicDice }): [string, MemberChoice] => {
    const shown = does === 'nothing' ? 'attack' : does;
    const told = tactics?.members?.[member];
    return [member, { ...told, does: shown, ...(magicDice && { magicDice }) }];
  });
  return withTactics(order, unit.id, { members: Object.fromEntries(members) });
}
