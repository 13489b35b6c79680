import type { Rolling } from '../../../dice/roll';
import { gridOf } from '../../../grid/grid';
import type { Square } from '../../../grid/square';
import { penaliseBlocked } from '../../fighting/blocked';
import { isFallingBack, type FallingBack } from '../../fighting/hits';
import { pathsBack, stepBack } from '../../movement/fallingBack';
import {
  enemyAhead,
  fitsAmong,
  hasRoom,
  isClosedTo,
  isPlaced,
  placedUnit,
  unitsAt,
  type Placed,
} from '../../movement/ground';
import { carryEvents, moveEvents } from '../../movement/routes';
import type { Melee, Situation, Task, TaskOf, Unit } from '../../state/state';
import { Transaction } from '../../state/transaction';
import { unitById } from '../../state/units';
import type { Aftermath } from '../battlefield';

// The movement that fights cause on the board: fall-backs, and then turns and advances.

export function giveGround({ fallBacks, fallen, fights, advancing }: Aftermath): Task[] {
  const melees = fights.flatMap(
    ({ attack, attacker, defender: { unit, away }, joined = [] }): Melee[] => {
      const others = joined.flatMap((one) => (one.attack === 'melee' && one.attacker.unit) || []);
      return attack === 'melee' && attacker.unit && unit && away
        ? [{ attackers: [attacker.unit, ...others], defender: unit, away }]
        : [];
    },
  );
  const tasks: Task[] = fallBacks.length > 0 ? [{ do: 'withdraw', hits: fallBacks, fallen }] : [];
  return melees.length > 0 ? [...tasks, { do: 'followUp', melees, advancing }] : tasks;
}

interface Withdrawal {
  hit: FallingBack;
  path: Square[];
}

/** All step back together. No room is made by a unit that fell or left, and two that seek the last room both fail. */
function traceStraightBack(view: Situation, hits: FallingBack[], fallen: Unit[]): Withdrawal[] {
  const all = hits.map((hit): Withdrawal => ({ hit, path: [] }));
  const endOf = ({ hit, path }: Withdrawal): Square =>
    path.at(-1) ?? placedUnit(view, hit.unit.id).at;
  let going = all;
  while (going.length > 0) {
    const sought = going.map((one) => stepBack(view, one.hit.unit, endOf(one), one.hit.away));
    const claims = [
      ...fallen,
      ...all.map((one) => ({ ...one.hit.unit, at: endOf(one) })),
      ...going.map((one, index) => ({ ...one.hit.unit, at: sought[index] ?? null })),
    ];
    going = going.filter(({ hit, path }, index) => {
      const square = sought[index];
      if (!square) return false;
      const there = [...unitsAt(view, square), ...claims.filter(({ at }) => at === square)];
      return fitsAmong(view, hit.unit, there) && path.push(square) < hit.fallBack.squares;
    });
  }
  return all;
}

/** Its owner is asked only if there are several. */
function* askWhere(
  view: Situation,
  { unit: { id }, away, fallBack }: FallingBack,
): Rolling<Square[]> {
  const unit = placedUnit(view, id);
  const paths = pathsBack(view, unit, away, fallBack.squares);
  const moves = paths.map((path) => ({ unit: id, square: path.at(-1) ?? unit.at }));
  const choices = moves.map(({ square }) => square);
  const text = `${unit.name} must ${fallBack.kind}. Where to?`;
  const [place = 1] =
    paths.length > 1
      ? yield { kind: 'question', id: `where ${id}`, text, choices, side: unit.side, moves }
      : [];
  return paths[place - 1] ?? [];
}

function* fallBack(run: Transaction, { hit, path }: Withdrawal): Rolling<Task[]> {
  const { state } = run;
  const { kind, squares } = hit.fallBack;
  const unit = placedUnit(state, hit.unit.id);
  const end = path.at(-1);
  if (end) {
    const turns = kind === 'retreat' && state.ruleset.movement.facing;
    const facing = turns
      ? gridOf(state.board).bearing(path.at(-2) ?? unit.at, end, unit.facing)
      : unit.facing;
    run.emit(
      { type: 'moved', unit: unit.id, cause: kind, from: unit.at, path, facing },
      ...carryEvents(state, unit, path),
    );
  }
  return path.length < squares ? yield* penaliseBlocked(run, hit.unit, squares - path.length) : [];
}

/** Where an owner may choose, units go one to a task, so that each is seen to move before the next is asked. */
export function* withdraw(run: Transaction, task: TaskOf<'withdraw'>): Rolling<Task[]> {
  const view = run.state;
  // A commander may have been carried off by the unit that it had joined.
  const hits = task.hits
    .filter(isFallingBack)
    .filter(({ unit }) => unitById(view, unit.id).at === unit.at);
  const [first, ...rest] = hits;
  if (first && view.ruleset.movement.fallBack !== 'away') {
    const tasks = yield* fallBack(run, { hit: first, path: yield* askWhere(view, first) });
    return rest.length > 0 ? [...tasks, { ...task, hits: rest }] : tasks;
  }
  const tasks: Task[] = [];
  for (const one of traceStraightBack(view, hits, task.fallen))
    tasks.push(...(yield* fallBack(run, one)));
  return tasks;
}

/** One of the victors goes into the square that their enemy held. None that has itself been moved does. */
function* advance(run: Transaction, victors: Unit[], square: Square | null): Rolling<void> {
  const { state } = run;
  if (!square) return;
  const able = victors
    .map(({ id }) => unitById(state, id))
    .filter((unit, at): unit is Placed => isPlaced(unit) && unit.at === victors[at]?.at)
    .filter((unit) => hasRoom(state, unit, square) && !isClosedTo(state, unit, square));
  let [unit] = able;
  if (unit && state.ruleset.movement.advanceByChoice) {
    const moves = [
      ...able.map(({ id }) => ({ unit: id, square })),
      { unit: unit.id, square: unit.at },
    ];
    const isAlone = able.length === 1;
    const text = isAlone ? `Does ${unit.name} advance to ${square}?` : `Who advances to ${square}?`;
    const choices = isAlone ? ['Advance', 'Stay'] : [...able.map(({ name }) => name), 'Nobody'];
    const [place = 1] = yield {
      kind: 'question',
      id: `advance ${square}`,
      text,
      choices,
      side: unit.side,
      moves,
    };
    unit = able[place - 1];
  }
  if (!unit) return;
  const path = [square];
  run.emit(
    ...moveEvents(state, unit, { cause: 'advance', path, facing: unit.facing }),
    ...carryEvents(state, unit, path),
  );
}

function* concludeMelee(
  run: Transaction,
  { attackers, defender, away }: Melee,
  advancing: string[],
): Rolling<void> {
  const { state } = run;
  const [leader = defender] = attackers;
  const other = unitById(state, defender.id);
  if (!isPlaced(other) || other.at !== defender.at) {
    if (state.ruleset.switches.advance || advancing.includes(leader.id))
      yield* advance(run, attackers, defender.at);
    return;
  }
  const facing = gridOf(state.board).opposite(away);
  const isTurned =
    state.ruleset.movement.facing && other.facing !== facing && !enemyAhead(state, other);
  if (isTurned && isPlaced(unitById(state, leader.id)))
    run.emit({ type: 'turned', unit: other.id, cause: 'attacked', facing });
  if (advancing.includes(other.id)) yield* advance(run, [defender], leader.at);
}

export function* followUp(
  run: Transaction,
  { melees, advancing }: TaskOf<'followUp'>,
): Rolling<void> {
  for (const melee of melees) yield* concludeMelee(run, melee, advancing);
}
