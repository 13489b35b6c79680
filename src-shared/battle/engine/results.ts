import { type Rolling } from '../../dice/roll';
import { directs } from '../../rules/schema/effect';
import { LIMITS } from '../../util/limits';
import { present } from '../../util/words';
import { battlefieldOf } from '../battlefield/battlefields';
import { penaltyAsSteps } from '../fighting/blocked';
import { rollByHand } from '../fighting/byHand';
import { makeChoices, owesChoice } from '../fighting/choices';
import { applyHits } from '../fighting/effects';
import { type Engagement } from '../fighting/engagement';
import { rollEngagements } from '../fighting/fight';
import { isFallingBack } from '../fighting/hits';
import type { Cause } from '../state/command';
import { reveal } from '../state/fog';
import { subjectOf } from '../state/forces';
import type { FightRound, Hit, Task, TaskOf } from '../state/state';
import { Transaction } from '../state/transaction';
import { isPresent, isStanding, unitById } from '../state/units';
import { followDirections } from './directions';
import { watchForLosses } from './momentTasks';
import { fightIn, roundAfter, stillEngaged } from './rounds';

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

/** A concealed unit is seen if it suffers, must move or has a choice to make. A dummy is then gone, with its hits. */
function revealHurt(run: Transaction, hits: Hit[]): Hit[] {
  if (run.state.sight === undefined) return hits;
  reveal(
    run,
    hits
      .filter((hit) => hit.spLoss > 0 || isFallingBack(hit) || owesChoice(hit))
      .map(({ unit }) => unit.id),
  );
  return hits.filter(({ unit }) => !unitById(run.state, unit.id).removed);
}

/** The other unit in one of some fights. */
function enemyIn(fights: Engagement[], id: string): string | undefined {
  for (const { attacker, defender, joined = [] } of fights) {
    if (defender.unit?.id === id) return attacker.unit?.id;
    if ([attacker, ...joined.map((one) => one.attacker)].some(({ unit }) => unit?.id === id))
      return defender.unit?.id;
  }
  return undefined;
}

/** What a moment's results leave its two units to do: the shots that they make, and a charge to press home. */
function sequelsOf(hits: Hit[], cause: Cause): Task[] {
  const { unit, enemy } = cause.subject ?? {};
  if (unit === undefined || enemy === undefined) return [];
  const own = hits.filter((hit) => hit.unit.id === unit || hit.unit.id === enemy);
  const rounds = own
    .filter((hit) => directs(hit, 'shoot'))
    .map(({ unit: { id } }): FightRound => ({
      number: 1,
      order: { unit: id, deed: { kind: 'shoot', target: id === unit ? enemy : unit } },
    }));
  return present([
    rounds.length > 0 && { do: 'fightOn', rounds, cause },
    cause.at === 'charged' &&
      own.some(isFallingBack) && { do: 'contact', unit: enemy, target: unit },
  ]);
}

/**
 * Directions, losses and markers come at once. Then come falling back, the moments that follow a
 * loss, any advance, and any victory.
 */
export function* applyResults(
  run: Transaction,
  fights: Engagement[],
  rolled: Hit[],
  cause?: Cause,
): Rolling<Task[]> {
  let hits = [...rolled];
  for (const hit of rolled) {
    if (!hit.directions) continue;
    const why = { why: 'The result of a fight' };
    hits.push(...(yield* followDirections(run, subjectOf(hit.unit), hit, cause ?? why)));
  }
  hits = revealHurt(run, hits);
  const fallBacks = yield* applyHits(run, hits);
  const next = fights.map((fight) => roundAfter(run.state, fight, hits));
  const goesOn = (round: FightRound | null = null): boolean =>
    round !== null && round.number <= LIMITS.rounds && round.pursuesFrom === undefined;
  const ended = fights.filter((_, at) => !goesOn(next[at]));
  const advancing = hits
    .filter((hit) => hit.advance ?? directs(hit, 'pursue'))
    .map(({ unit }) => unit.id);
  const fallen = hits
    .map(({ unit }) => unit)
    .filter(({ id }) => !isStanding(unitById(run.state, id)));
  const battlefield = battlefieldOf(run.state);
  const tasks = battlefield.giveGround({ fallBacks, fallen, fights: ended, advancing });
  // Otherwise `checkVictory` does it, once it is known which guns were pushed off their squares.
  if (tasks.length === 0 || battlefield.asksPlayers) cancelAbandonedPlots(run);
  if (cause) {
    // A shot that a moment called for cannot call for another.
    tasks.push(
      ...sequelsOf(fights.length > 0 ? hits.map(({ directions: _, ...hit }) => hit) : hits, cause),
    );
  } else if (hits.length > 0) {
    const answers = watchForLosses(
      run.state,
      hits.map(({ unit }) => unit),
      (id) => enemyIn(fights, id),
    );
    tasks.splice(tasks.at(-1)?.do === 'followUp' ? -1 : tasks.length, 0, ...answers);
    tasks.push({ do: 'checkVictory' });
  }
  const rounds = present(next);
  return rounds.length > 0 ? [...tasks, { do: 'fightOn', rounds, ...(cause && { cause }) }] : tasks;
}

/** Where an owner has a choice to make, the dice must be shown first. */
export function* takeResults(
  run: Transaction,
  fights: Engagement[],
  hits: Hit[],
  cause?: Cause,
): Rolling<Task[]> {
  if (!hits.some(owesChoice)) return yield* applyResults(run, fights, hits, cause);
  return [
    {
      do: 'choose',
      hits: revealHurt(run, hits),
      rounds: fights.flatMap(({ round }) => round ?? []),
      ...(cause && { cause }),
    },
  ];
}

export function* takeChoices(
  run: Transaction,
  { hits, rounds, cause }: TaskOf<'choose'>,
): Rolling<Task[]> {
  const fights = rounds.map((round) => fightIn(run.state, round));
  return yield* applyResults(run, fights, yield* makeChoices(run, hits), cause);
}

export function* fightOn(run: Transaction, { rounds, cause }: TaskOf<'fightOn'>): Rolling<Task[]> {
  const fights: Engagement[] = [];
  for (const round of rounds) {
    const { unit, deed } = round.order;
    const reason = `A fight stops after ${LIMITS.rounds} rounds`;
    if (round.number <= LIMITS.rounds)
      fights.push(...present([yield* stillEngaged(run.state, round)]));
    else if (deed) run.emit({ type: 'lapsed', unit, deed: deed.kind, reason });
  }
  return yield* takeResults(run, fights, yield* rollEngagements(run, fights), cause);
}

export function* rollOn(run: Transaction, { roll }: TaskOf<'rollOn'>): Rolling<Task[]> {
  const { state } = run;
  const context =
    roll.unit === undefined ? null : battlefieldOf(state).contextOf(state, { unit: roll.unit });
  return yield* takeResults(run, [], yield* rollByHand(run, roll, context));
}

/** Its fall-backs are left out, since the unit has just found that it cannot make one. */
export function* rollPenalty(
  run: Transaction,
  { unit, short }: TaskOf<'blocked'>,
): Rolling<Task[]> {
  const { state } = run;
  const steps = penaltyAsSteps(state.ruleset, short);
  if (!steps || !isPresent(unitById(state, unit))) return [];
  const hits = yield* rollByHand(
    run,
    { on: steps.id, unit },
    battlefieldOf(state).contextOf(state, { unit }),
    steps,
  );
  return yield* takeResults(
    run,
    [],
    hits.map((hit) => ({ ...hit, fallBack: null })),
    { why: steps.name },
  );
}
