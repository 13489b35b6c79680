import { refuseCounts } from '../../dice/counts';
import type { Owed } from '../../dice/requests';
import { refuseTyped } from '../../dice/typed';
import type { Ruleset } from '../../rules/schema/ruleset';
import { joinRules } from '../../rules/specialRules';
import { refusalOf } from '../../rules/validate/problems';
import { rulesetFindings } from '../../rules/validate/ruleset';
import { readShape } from '../../rules/validate/shape';
import { fail, failAll, type Failure, type Problem } from '../../util/result';
import { battlefieldOf } from '../battlefield/battlefields';
import { refuseHandRoll } from '../fighting/byHand';
import { refusePicks } from '../fighting/picking';
import { isOverrule, isPartyAction, isReply, type Action, type Reply } from '../state/actions';
import { type HandRoll, type Situation } from '../state/state';
import { handRollSchema } from '../state/tasks';
import { refusePartners } from './combining';
import { refuseFollowers } from './groups';
import { refuseUnpaid } from './orders';
import { refuseOverrule } from './overruleRefusals';
import { refusePartyAction } from './party';

function illegal(message: string): Failure {
  return fail('illegal', message);
}

/** New rules keep whatever of the scenario's own they lack. */
export function withSpecialRules({ setting }: Situation, ruleset: Ruleset): Ruleset {
  return joinRules(ruleset, setting, 'rules');
}

/** New rules must still explain everything that is on the table. */
function refuseRules(view: Situation, chosen: Ruleset): Failure | null {
  const ruleset = withSpecialRules(view, chosen);
  const [clash] = ruleset === chosen ? [] : rulesetFindings(ruleset);
  if (clash)
    return illegal(`This scenario’s own rules do not work with ${chosen.name}. ${clash.message}`);
  const units = Object.values(view.units);
  const needs = [
    { list: 'unitTypes', noun: 'unit type', used: units.map(({ type }) => type) },
    { list: 'markers', noun: 'marker', used: units.flatMap(({ markers }) => markers) },
    { list: 'terrain', noun: 'terrain', used: Object.values(view.board.terrain) },
  ] as const;
  const problems = needs.flatMap(({ list, noun, used }) =>
    view.ruleset[list]
      .filter(({ id }) => used.includes(id) && !ruleset[list].some((other) => other.id === id))
      .map(({ name }): Problem => ({
        code: 'missing-rule',
        message: `This battle uses the ${noun} "${name}", which ${ruleset.name} lacks.`,
      })),
  );
  if (ruleset.sequence.kind !== 'side' && units.every(({ removed }) => removed)) {
    return illegal('Add a unit first: this sequence has nobody to call.');
  }
  if (problems.length > 0) return failAll(problems);
  const [misfit] = battlefieldOf(view).check({ ...view, ruleset });
  return misfit
    ? illegal(`${ruleset.name} does not allow the table as it stands. ${misfit.message}`)
    : null;
}

function refuseWhileOwed(owed: Owed): Failure {
  if (owed.kind === 'question' && owed.side !== undefined)
    return illegal(`A choice comes first. ${owed.text}`);
  if (owed.kind === 'question') return illegal(`The table must answer first. ${owed.text}`);
  if (owed.card) return illegal(`The card from ${owed.purpose} comes first.`);
  return illegal(`The ${owed.purpose} roll for ${owed.who} comes first.`);
}

function refuseReply(view: Situation, action: Reply): Failure | null {
  const { owed } = view;
  if (!owed) return illegal('No roll is owed.');
  if (action.type === 'answer') {
    const isChoice = owed.kind === 'question' && owed.choices[action.choice - 1] !== undefined;
    return isChoice ? null : illegal('There is no such answer.');
  }
  if (owed.kind === 'question') return refuseWhileOwed(owed);
  if (action.type === 'roll') return action.dice && refuseTyped(action.dice, owed);
  const cause =
    action.type === 'count'
      ? refuseCounts(owed, action.counts)
      : refusePicks(view, owed, action.picks);
  return cause === null ? null : illegal(cause);
}

function refuseRollOn(view: Situation, roll: HandRoll): Failure | null {
  // Its figures were typed.
  const misshapen = refusalOf(roll, readShape(handRollSchema, roll).findings);
  const cause = misshapen ? null : refuseHandRoll(view, roll);
  return cause === null ? misshapen : illegal(cause);
}

/** Why an action cannot be taken now; `null` when it can. */
export function refuseAction(view: Situation, action: Action): Failure | null {
  const { owed } = view;
  if (view.verdict && !isOverrule(action)) return illegal('The battle is over.');
  if (isReply(action)) return refuseReply(view, action);
  if (owed) return refuseWhileOwed(owed);
  if (action.type === 'start') return view.turn > 0 ? illegal('The battle has begun.') : null;
  if (view.turn === 0) return illegal('The battle has not begun.');
  if (action.type === 'changeRules') return refuseRules(view, action.ruleset);
  if (action.type === 'rollOn') return refuseRollOn(view, action.roll);
  if (isPartyAction(action)) return refusePartyAction(view, action);
  if (isOverrule(action)) return refuseOverrule(view, action);
  if (action.type === 'endPhase' && view.sequence.kind !== 'phased')
    return illegal('This turn has no phases.');
  const refusal = battlefieldOf(view).refuse(view, action);
  if (refusal || action.type !== 'order') return refusal;
  const { order } = action;
  return (
    refuseUnpaid(view, order) ??
    (order.deed ? refusePartners(view, order) : refuseFollowers(view, order))
  );
}
