import { anyEffect } from '../../combat/forecasts';
import { drawLot, type Rolling } from '../../dice/roll';
import type { Facing } from '../../grid/facing';
import { describeDirection, type Direction, type Others } from '../../rules/schema/direction';
import { NO_HARM, harmPassedOn, spLostTo, type Harm } from '../../rules/schema/effect';
import { SIDES, otherSide } from '../../rules/schema/side';
import { strengthOf } from '../../rules/strength';
import { LIMITS } from '../../util/limits';
import { byId } from '../../util/lists';
import { scaledStrength } from '../fighting/blowOdds';
import { noHitOn } from '../fighting/hits';
import type { Cause, Subject } from '../state/command';
import { counterEvents } from '../state/counters';
import { forceAround, holdersOf, kindOf, subjectOf, unitsOf } from '../state/forces';
import type { Unit } from '../state/pieces';
import type { Situation } from '../state/state';
import type { Hit } from '../state/tasks';
import { Transaction } from '../state/transaction';
import { isPresent, presentUnits, straightBack, typeOf, unitById } from '../state/units';
import { bringOn } from './reinforcements';

// Effects on whole forces, and those that direct play, such as Hold, Arrive and Win.

function presentIn(view: Situation, subject: Subject): Unit[] {
  return (
    subject.unit === undefined ? unitsOf(view, subject) : [unitById(view, subject.unit)]
  ).filter(isPresent);
}

/** A hold for longer is not cut short by a later one. */
function hold(run: Transaction, units: Unit[], why: string, turn?: number): void {
  const ids = units
    .filter(({ held }) => !held || (held.turn ?? 0) < (turn ?? 0))
    .map(({ id }) => id);
  if (ids.length > 0)
    run.emit({ type: 'held', units: ids, hold: { why, ...(turn !== undefined && { turn }) } });
}

/** A unit that is in the middle of its action loses that. Any other loses the turn, or at its end the next. */
function turnLost(
  view: Situation,
  subject: Subject,
  { at, subject: tested }: Cause,
): number | undefined {
  const acting =
    at === 'beforeAction' ? tested?.unit : at === 'charged' ? tested?.enemy : undefined;
  if (acting !== undefined && subject.unit === acting) return undefined;
  return view.turn + Number(at === 'turnEnd');
}

function grant(run: Transaction, units: Unit[], moves: number, again: boolean): void {
  for (const { id, onward = { moves: 0, again: false } } of units) {
    const more = {
      moves: Math.min(LIMITS.counter, onward.moves + moves),
      again: again || onward.again,
    };
    run.emit({ type: 'granted', unit: id, onward: { ...onward, ...more } });
  }
}

/** Those that are due soonest come first. A number of them is for each side. */
function callUp(
  run: Transaction,
  subject: Subject,
  { units, of }: Extract<Direction, { kind: 'arrive' }>,
): void {
  const view = run.state;
  const isWanted = (unit: Unit): boolean =>
    (subject.unit ?? unit.id) === unit.id &&
    (!of || unit.type === of || typeOf(view, unit).traits.includes(of));
  const waiting = unitsOf(view, subject)
    .filter((unit) => unit.arrival && unit.arrival.turn > view.turn && isWanted(unit))
    .sort((a, b) => (a.arrival?.turn ?? 0) - (b.arrival?.turn ?? 0));
  const called = SIDES.flatMap((side) =>
    waiting.filter((unit) => unit.side === side).slice(0, units),
  );
  for (const { id, side } of called) run.emit({ type: 'calledUp', unit: id, secretOf: side });
  bringOn(
    run,
    called.map(({ id }) => unitById(run.state, id)),
  );
}

function changeCounter(
  run: Transaction,
  subject: Subject,
  id: string,
  change: (from: number) => number,
): void {
  const counter = byId(run.state.ruleset.counters, id);
  for (const holder of holdersOf(run.state, counter, subject))
    run.emit(...counterEvents(run.state, counter, holder, change));
}

function follow(run: Transaction, subject: Subject, direction: Direction, cause: Cause): void {
  const view = run.state;
  const { side } = subject;
  const why = `${cause.why}: ${describeDirection(direction, view.ruleset)}`;
  switch (direction.kind) {
    case 'hold':
      return hold(run, presentIn(view, subject), why, turnLost(view, subject, cause));
    case 'endGo': {
      if (direction.of === 'turn') return hold(run, presentUnits(view), why, view.turn);
      const force = kindOf(subject) === 'command' ? forceAround(subject, direction.of) : { side };
      // The unit that is being tested still has its action, unless it is told to hold as well.
      const tested = cause.at === 'beforeAction' ? cause.subject?.unit : undefined;
      const units = presentIn(view, force);
      for (const { id, onward } of units)
        if (id === tested && onward?.again)
          run.emit({ type: 'granted', unit: id, onward: { ...onward, again: false } });
      return hold(
        run,
        units.filter(({ id }) => id !== tested),
        why,
      );
    }
    case 'extraMoves':
      return grant(run, presentIn(view, subject), direction.moves, false);
    case 'actAgain':
      return grant(run, presentIn(view, subject), 0, true);
    case 'arrive':
      return callUp(run, subject, direction);
    case 'setCounter':
      return changeCounter(run, subject, direction.counter, () => direction.to);
    case 'win':
    case 'lose':
    case 'endBattle': {
      const isEnd = side === null || direction.kind === 'endBattle';
      const winner = isEnd ? null : direction.kind === 'win' ? side : otherSide(side);
      return run.emit({ type: 'claimed', claim: { winner, why: cause.why } });
    }
    // A shot or a pursuit is a fight of its own, which comes after. Words are in the result already.
    case 'shoot':
    case 'pursue':
    case 'say':
      return;
  }
}

function* othersOf(view: Situation, subject: Subject, to: Others): Rolling<Subject[]> {
  const { side, command } = subject;
  const enemy = { side: side === null ? side : otherSide(side) };
  if (to === 'command') return [{ side, command }];
  if (to === 'side' || to === 'enemySide') return [to === 'side' ? { side } : enemy];
  const units = presentIn(view, to === 'oneEnemy' ? enemy : { side, command });
  return units.length > 0 ? [subjectOf(yield* drawLot(units, 'which unit'))] : [];
}

/** Carries out a harm's directions, and gives the hits on others that they come to. */
export function* followDirections(
  run: Transaction,
  subject: Subject,
  { directions = [] }: Harm,
  cause: Cause,
): Rolling<Hit[]> {
  const hits: Hit[] = [];
  for (const direction of directions) {
    if (direction.kind !== 'passedOn') {
      follow(run, subject, direction, cause);
      continue;
    }
    const harm = scaledStrength(harmPassedOn(direction), strengthOf(run.state.ruleset).perSp);
    for (const other of yield* othersOf(run.state, subject, direction.to))
      hits.push(...(yield* befall(run, other, harm, cause)));
  }
  return hits;
}

export function hitOn(view: Situation, unit: Unit, harm: Harm, away: Facing | null = null): Hit {
  const spLoss = spLostTo(harm, unit.sp, NO_HARM, 0);
  return { ...noHitOn(unit), ...harm, spLoss, away: away ?? straightBack(view, unit) };
}

/**
 * Directions, counters and a force's markers take effect at once. The rest falls on each of its
 * units that is on the table, as hits that are still to be applied.
 */
export function* befall(
  run: Transaction,
  subject: Subject,
  harm: Harm,
  cause: Cause,
): Rolling<Hit[]> {
  const { counters = {}, directions: _followed, ...rest } = harm;
  const others = yield* followDirections(run, subject, harm, cause);
  for (const [id, by] of Object.entries(counters))
    changeCounter(run, subject, id, (from) => from + by);
  if (subject.unit === undefined) {
    const force = forceAround(subject, kindOf(subject));
    const mark = (marker: string, on: boolean): void => {
      if (presentIn(run.state, force).some(({ markers }) => markers.includes(marker) !== on))
        run.emit({ type: 'forceMarked', force, marker, on });
    };
    for (const marker of rest.markersRemoved ?? [])
      if (!rest.markers.includes(marker)) mark(marker, false);
    for (const marker of rest.markers) mark(marker, true);
    rest.markers = [];
    delete rest.markersRemoved;
  }
  const units = anyEffect(rest) ? presentIn(run.state, subject) : [];
  return [...units.map((unit) => hitOn(run.state, unit, rest)), ...others];
}
