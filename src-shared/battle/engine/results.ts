import { askWhether, type Rolling } from '../../dice/roll';
import { targetOf, type AttackAction } from '../../rules/schema/order';
import { LIMITS } from '../../util/limits';
import { counted, present } from '../../util/words';
import { battlefieldOf } from '../battlefield/battlefields';
import { rollByHand } from '../fighting/byHand';
import { makeChoices, owesChoice } from '../fighting/choices';
import { applyHits, penaliseBlocked } from '../fighting/effects';
import { repliesAfter, type Engagement } from '../fighting/engagement';
import { rollEngagements } from '../fighting/fight';
import { isFallingBack } from '../fighting/hits';
import type { FightRound, Hit, Situation, Task, TaskOf } from '../state/state';
import { Transaction } from '../state/transaction';
import { canFallBack, isPresent, isStanding, unitById } from '../state/units';

// What follows the dice of a fight: choices, losses, movement, and any further round.

/** A gun that has fallen or left its place loses its planned fire. `moved` is one said to have left. */
export function cancelAbandonedPlots(run: Transaction, moved?: string): void {
  const guns = run.state.plots.flatMap(({ source }) => {
    if (source.kind !== 'gun') return [];
    const gun = unitById(run.state, source.unit);
    return gun.id === moved || gun.at !== source.at || !isPresent(gun) ? gun : [];
  });
  for (const { id, side } of new Set(guns)) run.emit({ type: 'plotCancelled', gun: id, side });
}

/** The fight of one round, as things stand now. */
export function fightIn(view: Situation, round: FightRound): Engagement {
  const { order, origin } = round;
  const origins = origin ? { [order.unit]: origin } : {};
  const fight = battlefieldOf(view).engagementOf(view, order, order.deed as AttackAction, origins);
  fight.round = round;
  return fight;
}

/** The reply or further round that is due, provided that both units hold their ground. */
function roundAfter(view: Situation, fight: Engagement, hits: readonly Hit[]): FightRound | null {
  const { round, attacker, defender } = fight;
  if (!round || !attacker.unit || !defender.unit) return null;
  const { reply, again: wasCalled, ...rest } = round;
  const ids = [attacker.unit.id, defender.unit.id];
  const own = hits.filter(({ unit }) => ids.includes(unit.id));
  if (own.some(isFallingBack) || !ids.every((id) => isStanding(unitById(view, id)))) return null;
  const again = wasCalled ?? own.some(({ fightAgain }) => fightAgain);
  if (!reply && repliesAfter(view, fight)) return { ...rest, reply: true, ...(again && { again }) };
  return again ? { ...rest, number: round.number + 1 } : null;
}

/** Losses and markers come at once, then the movement that the fights cause, then any victory. */
export function* applyResults(
  run: Transaction,
  fights: Engagement[],
  hits: Hit[],
): Rolling<Task[]> {
  const before = run.state;
  const fallBacks = yield* applyHits(run, hits);
  const next = fights.map((fight) => roundAfter(run.state, fight, hits));
  const ended = fights.filter((_, at) => !next[at] || next[at].number > LIMITS.rounds);
  const advancing = hits.filter(({ advance }) => advance).map(({ unit }) => unit.id);
  const forPlayers = battlefieldOf(before).giveGround(run, before, {
    fallBacks,
    fights: ended,
    advancing,
  });
  cancelAbandonedPlots(run);
  const tasks = forPlayers.map(({ unit, fallBack }): Task => {
    return { do: 'fallBack', unit: unit.id, ...fallBack, markers: unit.markers };
  });
  if (hits.length > 0) tasks.push({ do: 'checkVictory' });
  // A defender may have advanced out of reach, as the winner of a fight of its own.
  const rounds = present(next).filter(({ order }) => {
    const target = targetOf(order) ?? order.unit;
    return unitById(run.state, target).at === unitById(before, target).at;
  });
  return rounds.length > 0 ? [...tasks, { do: 'fightOn', rounds }] : tasks;
}

/** Where an owner has a choice to make, the dice must be shown first. */
export function* takeResults(run: Transaction, fights: Engagement[], hits: Hit[]): Rolling<Task[]> {
  if (!hits.some(owesChoice)) return yield* applyResults(run, fights, hits);
  return [{ do: 'choose', hits, rounds: fights.flatMap(({ round }) => round ?? []) }];
}

export function* takeChoices(
  run: Transaction,
  { hits, rounds }: TaskOf<'choose'>,
): Rolling<Task[]> {
  const fights = rounds.map((round) => fightIn(run.state, round));
  return yield* applyResults(run, fights, yield* makeChoices(run, hits));
}

export function* fightOn(run: Transaction, { rounds }: TaskOf<'fightOn'>): Rolling<Task[]> {
  const fights: Engagement[] = [];
  for (const round of rounds) {
    const { unit, deed } = round.order;
    const reason = `A fight stops after ${LIMITS.rounds} rounds`;
    if (round.number <= LIMITS.rounds) fights.push(fightIn(run.state, round));
    else if (deed) run.emit({ type: 'lapsed', unit, deed: deed.kind, reason });
  }
  return yield* takeResults(run, fights, yield* rollEngagements(run, fights));
}

export function* rollOn(run: Transaction, { roll }: TaskOf<'rollOn'>): Rolling<Task[]> {
  const { state } = run;
  const context =
    roll.unit === undefined ? null : battlefieldOf(state).contextOf(state, { unit: roll.unit });
  return yield* takeResults(run, [], yield* rollByHand(run, roll, context));
}

export function* askFallBack(run: Transaction, task: TaskOf<'fallBack'>): Rolling<void> {
  const { kind, squares, markers } = task;
  const unit = unitById(run.state, task.unit);
  const question = `${unit.name} must ${kind} ${counted(squares, 'square')}. Is the way clear?`;
  const id = `way clear ${unit.id} ${kind} ${squares}`;
  const isClear = canFallBack(run.state, unit) && (yield* askWhether(id, question));
  if (isClear) run.emit({ type: 'fellBack', unit: unit.id, kind, squares });
  else penaliseBlocked(run, { ...unit, markers });
  cancelAbandonedPlots(run, isClear ? unit.id : undefined);
}
