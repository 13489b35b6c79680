import { countedRoll } from '../../dice/counts';
import type { Roll } from '../../dice/requests';
import type { Ruleset } from '../../rules/schema/ruleset';
import { strengthOf } from '../../rules/strength';
import { ok, type Result } from '../../util/result';
import { battlefieldOf } from '../battlefield/battlefields';
import { pickedRoll } from '../fighting/picking';
import { endIfDecided } from '../fighting/victory';
import { stageNow } from '../sequences/goes';
import { endPhase } from '../sequences/phased';
import { isOverrule, isPartyAction, type Action, type PartyAction } from '../state/actions';
import { withPending, type LogEntry } from '../state/entry';
import { throughFog } from '../state/fog';
import type { BattleState, Task } from '../state/state';
import { Transaction } from '../state/transaction';
import { findUnit, isStanding, unitById } from '../state/units';
import { workThrough, type DiceSupply } from './agenda';
import { giveOrder } from './orders';
import { overrule } from './overrule';
import { partyActionEvents } from './party';
import { refuseAction, withSpecialRules } from './refusals';
import { cancelAbandonedPlots } from './results';

export interface Applied {
  state: BattleState;
  entry: LogEntry;
}

export const APP_DICE: DiceSupply = { then: 'app' };

/** A unit with no members keeps its share of its strength when SP become HP, or HP become SP. */
function changeRules(run: Transaction, ruleset: Ruleset): void {
  const [from, to] = [strengthOf(run.state.ruleset).perSp, strengthOf(ruleset).perSp];
  const scaled = (amount: number): number => Math.ceil((amount * to) / from);
  run.emit({ type: 'rulesChanged', ruleset });
  for (const unit of from === to ? [] : Object.values(run.state.units)) {
    const strength = { sp: scaled(unit.sp), startSp: scaled(unit.startSp) };
    if (!unit.party) run.emit({ type: 'rescaled', unit: unit.id, ...strength });
  }
  endIfDecided(run);
}

function tendParty(run: Transaction, action: PartyAction): Task[] {
  run.emit(...partyActionEvents(run.state, action));
  cancelAbandonedPlots(run);
  endIfDecided(run);
  // The sequence may have been waiting for the unit that fell.
  return isStanding(unitById(run.state, action.unit)) ? [] : [{ do: 'carryOn' }];
}

function tasksFor(run: Transaction, action: Action): Task[] {
  const { acting } = run.state;
  // The computer's reason names its unit.
  const isSecret = action.type === 'order' && findUnit(run.state, action.order.unit)?.concealed;
  if ('reason' in action && action.reason && acting !== null && !isSecret) {
    run.emit({ type: 'reasoned', side: acting, text: action.reason });
  }
  if (isPartyAction(action)) return tendParty(run, action);
  if (isOverrule(action)) return overrule(run, action);
  switch (action.type) {
    case 'start':
      return [{ do: 'beginTurn' }];
    case 'order':
      return giveOrder(run, action.order);
    case 'pass':
      return [{ do: 'pass' }];
    case 'endPhase':
      return endPhase(run);
    case 'retake':
      throw new Error('Only `act` can take an action again');
    case 'rollOn':
      // The sequence may be waiting for a unit that the result destroys.
      return [
        { do: 'rollOn', roll: action.roll },
        ...(action.roll.unit ? [{ do: 'carryOn' } as const] : []),
      ];
    case 'roll':
    case 'count':
    case 'answer':
    case 'pick':
      return run.state.agenda;
    case 'seat':
      run.emit({ type: 'seated', side: action.side, seat: action.seat });
      return [];
    case 'changeRules':
      changeRules(run, withSpecialRules(run.state, action.ruleset));
      return stageNow(run.state) ? [{ do: 'carryOn' }] : [];
  }
}

/** The action's own answer to what was owed. */
function settledBy({ owed }: BattleState, action: Action): Roll[] {
  if (owed && action.type === 'pick') return [pickedRoll(owed, action.picks)];
  if (owed?.kind === 'dice' && action.type === 'count') return [countedRoll(owed, action.counts)];
  return owed && action.type === 'answer' ? [{ ...owed, dice: [action.choice], by: 'table' }] : [];
}

/** The one way in which a battle changes. It serves players, the computer and tests alike. */
export function applyAction(
  before: BattleState,
  action: Action,
  supply: DiceSupply = APP_DICE,
): Result<Applied> {
  // An order is judged on what its side knows, so that no refusal gives anything away.
  const isOrder = action.type === 'order' && !battlefieldOf(before).asksPlayers;
  const refusal = refuseAction(isOrder ? throughFog(before, before.acting) : before, action);
  if (refusal) return refusal;
  const run = new Transaction(before);
  const given = [...(action.type === 'roll' ? [action.dice] : []), ...(supply.given ?? [])];
  const settled = [...settledBy(before, action), ...(supply.settled ?? [])];
  const done = workThrough(run, tasksFor(run, action), { given, settled, then: supply.then });
  return ok({
    state: withPending(run.state, done),
    entry: { action, events: run.events, ...done },
  });
}
