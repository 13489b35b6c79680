import { refuseHandRoll } from '../../battle/fighting/byHand';
import { deckOf, goesOf, stageNow } from '../../battle/sequences/goes';
import { readyUnits } from '../../battle/sequences/sequences';
import type { BattleState, Task } from '../../battle/state/state';
import { gunOf } from '../../battle/state/units';
import { checkEffects } from '../../combat/procedure/checks';
import { gridOf } from '../../grid/grid';
import { BARE_NUMBERS, targetOf, type Order } from '../../rules/schema/order';
import { impossible, type Findings, type Path } from '../../rules/validate/findings';
import { quoted } from '../../util/words';

function unitsInOrder(order: Order): (string | undefined)[] {
  return [order.unit, targetOf(order)].filter((id) => id !== BARE_NUMBERS);
}

function unitsInTask(task: Task): (string | null | undefined)[] {
  if (task.do === 'strike') return task.landings.map(({ plot }) => gunOf(plot));
  if (task.do === 'moment') return [task.subject.unit, task.subject.enemy];
  if (task.do === 'afterLoss') return task.before.flatMap(({ unit, enemy }) => [unit, enemy]);
  if (task.do === 'contact') return [task.unit, task.target];
  if (task.do === 'rally') return task.units;
  if (task.do === 'goOn') return task.units.map(({ unit }) => unit);
  if ('unit' in task) return [task.unit];
  if (task.do === 'withdraw') return task.hits.map(({ unit }) => unit.id);
  if (task.do === 'followUp')
    return task.melees.flatMap(({ attackers, defender }) =>
      [...attackers, defender].map(({ id }) => id),
    );
  if (task.do === 'rollOn') return [task.roll.unit];
  if ('rounds' in task) {
    const struck = 'hits' in task ? task.hits.map(({ unit }) => unit.id) : [];
    return [
      ...struck,
      ...task.rounds
        .flatMap((round) => [round, ...(round.joined ?? [])])
        .flatMap(({ order }) => unitsInOrder(order)),
    ];
  }
  return 'orders' in task ? task.orders.flatMap(unitsInOrder) : [];
}

function unitsInSequence({ sequence }: BattleState): (string | null | undefined)[] {
  if (sequence.kind === 'individual')
    return [sequence.current, ...sequence.ranking.map(({ unit }) => unit)];
  return sequence.kind === 'phased' ? sequence.waiting : [];
}

function* checkNames(
  state: BattleState,
  ids: (string | null | undefined)[],
  ...path: Path
): Findings {
  const stranger = ids.find((id) => id && !state.units[id]);
  if (stranger) yield impossible(`There is no unit with the id ${quoted(stranger)}.`, ...path);
}

/** `valid` has passed already, and a phase's orders are only ever added to, so its own are skipped. */
function* checkPhase(state: BattleState, valid: BattleState | null): Findings {
  const { sequence, board } = state;
  if (!('declared' in sequence)) return;
  const passed = valid && 'declared' in valid.sequence ? valid.sequence.declared : [];
  for (const [index, order] of sequence.declared.entries()) {
    if (order === passed[index]) continue;
    const path = ['sequence', 'declared', index];
    yield* checkNames(state, unitsInOrder(order), ...path);
    const isTwice = sequence.declared.findIndex(({ unit }) => unit === order.unit) < index;
    if (isTwice || (sequence.kind === 'phased' && sequence.waiting.includes(order.unit))) {
      yield impossible('A unit declares once in a phase.', ...path);
    }
    if (order.to && !gridOf(board).has(order.to))
      yield impossible(`${order.to} is off the board.`, ...path);
    if (order.secret) yield impossible('The order has lost its fire plan.', ...path);
  }
  if (sequence.kind === 'stages' && sequence.go >= goesOf(sequence).length) {
    yield impossible('The turn has no such stage.', 'sequence', 'go');
  }
  if (sequence.kind === 'phased' && sequence.phase > sequence.phases) {
    yield impossible(`The turn ends after phase ${sequence.phases}.`, 'sequence', 'phase');
  }
}

/** What the turn sequence remembers must let play go on. */
function* checkSequence(state: BattleState, valid: BattleState | null): Findings {
  const { sequence, ruleset, agenda, acting, owed, verdict } = state;
  const strangers = [...checkNames(state, unitsInSequence(state), 'sequence')];
  yield* strangers;
  yield* checkPhase(state, valid);
  if (agenda.some((task) => task.do === 'openTurn') && sequence.kind !== ruleset.sequence.kind) {
    yield impossible('The turn is opening under another sequence than the rules name.', 'sequence');
  }
  const isCalling =
    sequence.kind !== 'side' && sequence.kind !== 'stages' && acting !== null && !owed && !verdict;
  if (isCalling && strangers.length === 0 && readyUnits(state)[0]?.side !== acting) {
    yield impossible('The turn sequence is not waiting for any unit of this side.', 'acting');
  }
}

/** Why a task cannot be done under the battle's rules. */
function refuseTask(state: BattleState, task: Task): string | null {
  const { ruleset } = state;
  if (task.do === 'rollOn') return refuseHandRoll(state, task.roll);
  if (task.do === 'cardEffect') return checkEffects(task.effect, ruleset)[0]?.message ?? null;
  if (task.do === 'takeCard')
    return deckOf(state, stageNow(state)) ? null : 'This stage has no deck.';
  if (!('moment' in task)) return null;
  const isKnown = ruleset.moments.some(
    (one) => JSON.stringify(one) === JSON.stringify(task.moment),
  );
  return isKnown ? null : 'The rules have no such moment.';
}

function* checkPending(state: BattleState, valid: BattleState | null): Findings {
  const { owed, agenda, rolled } = state;
  if ((owed === null) !== (agenda.length === 0) || (owed === null && rolled.length > 0)) {
    yield impossible('Play is left half done only while a roll is owed.', 'owed');
  }
  if (agenda === valid?.agenda) return;
  for (const [index, roll] of rolled.entries()) {
    const most =
      roll.kind === 'question' ? roll.choices.length : 'faces' in roll ? roll.faces : Infinity;
    if (roll.dice.some((die) => die > most)) {
      yield impossible(`A d${most} cannot show that.`, 'rolled', index);
    }
  }
  for (const [index, task] of agenda.entries()) {
    yield* checkNames(state, unitsInTask(task), 'agenda', index);
    // A move needs no dice, so it is never left waiting.
    const isNoAttack = 'rounds' in task && task.rounds.some(({ order }) => !targetOf(order));
    if (task.do === 'move' || isNoAttack)
      yield impossible('This order cannot be carried out.', 'agenda', index);
    const cause = refuseTask(state, task);
    if (cause !== null) yield impossible(cause, 'agenda', index);
  }
}

/** What is impossible in how far a battle has got: its turn, its sequence and its pending work. */
export function* checkProgress(state: BattleState, valid: BattleState | null): Findings {
  const { turn, setting, acting, owed, verdict, generator } = state;
  if (turn > setting.turnLimit) {
    yield impossible(`The battle ends after turn ${setting.turnLimit}.`, 'turn');
  }
  if (verdict && owed) yield impossible('A battle that is over owes no roll.', 'owed');
  if (turn > 0 && acting === null && !owed && !verdict) {
    yield impossible('The battle is not over, yet it is nobody’s go.', 'acting');
  }
  if (generator.every((word) => word === 0)) {
    yield impossible('All zeros would make every die the same.', 'generator');
  }
  yield* checkPending(state, valid);
  yield* checkSequence(state, valid);
}
