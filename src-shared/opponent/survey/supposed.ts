import type { Subject } from '../../battle/state/command';
import { forceAround } from '../../battle/state/forces';
import type { Situation, Unit } from '../../battle/state/state';
import { copyOfSituation } from '../../battle/state/transaction';
import type { Outcome } from '../../combat/mechanic';
import { harmPassedOn, type Harm } from '../../rules/schema/effect';
import { otherSide } from '../../rules/schema/side';

// Moments and goals read whole armies, so to foresee them takes a whole table that is not the real one.

export function withUnits(view: Situation, ...changed: Unit[]): Situation {
  const units = { ...view.units };
  for (const unit of changed) units[unit.id] = unit;
  return Object.assign(copyOfSituation(view), { units });
}

export function withCounters(view: Situation, counters: Record<string, number>): Situation {
  return Object.assign(copyOfSituation(view), { counters: { ...view.counters, ...counters } });
}

/** One part of a result, and whom it falls on. */
export interface Share {
  on: Subject;
  harm: Harm;
  /** It falls on just one of their units, drawn by lot. */
  isForOne?: boolean;
}

function enemyOf({ side }: Subject): Subject {
  return { side: side === null ? null : otherSide(side) };
}

/** What a harm passes on to others. */
export function passedOnBy(subject: Subject, { directions = [] }: Harm): Share[] {
  return directions.flatMap((one) => {
    if (one.kind !== 'passedOn') return [];
    const isEnemys = one.to === 'enemySide' || one.to === 'oneEnemy';
    const own = forceAround(subject, one.to === 'command' ? 'command' : 'side');
    const isForOne = one.to === 'oneUnit' || one.to === 'oneEnemy';
    return { on: isEnemys ? enemyOf(subject) : own, harm: harmPassedOn(one), isForOne };
  });
}

/** All that one outcome of a moment does, to its subject, its enemy and others. */
export function sharesOf(subject: Subject, { target, striker }: Outcome): Share[] {
  const enemy = {
    ...enemyOf(subject),
    ...(subject.enemy !== undefined && { unit: subject.enemy }),
  };
  return [
    { on: subject, harm: target },
    { on: enemy, harm: striker },
    ...passedOnBy(subject, target),
    ...passedOnBy(enemy, striker),
  ];
}
