import { SIDES, type Side } from '../../rules/schema/side';
import type { Situation, Verdict } from '../state/state';
import type { Transaction } from '../state/transaction';
import { armyOf, isBareBase, waitsForCall } from '../state/units';

export interface Standing {
  startSp: number;
  lostSp: number;
  /** The loss at which the army breaks. */
  breakPoint: number;
  /** The battle ended with this army broken. */
  broken: boolean;
  /** For the objectives that it holds, and its units that have left by a marked edge. */
  objectivePoints: number;
}

/** It counts the units in `view`, so it leaves out any reinforcements that the viewer cannot see. */
export function standingOf(view: Situation, side: Side): Standing {
  let startSp = 0;
  let lostSp = 0;
  let exited = 0;
  for (const unit of armyOf(view, side)) {
    if (waitsForCall(unit) || isBareBase(unit)) continue;
    if (unit.exited) exited++;
    startSp += unit.startSp;
    lostSp += unit.startSp - unit.sp;
  }
  let objectivePoints = exited * (view.setting.sides[side].exit?.points ?? 0);
  for (const { holder, points } of view.objectives) if (holder === side) objectivePoints += points;
  const reason = view.verdict?.reason;
  return {
    startSp,
    lostSp,
    breakPoint: Math.ceil((startSp * view.ruleset.victory.breakPercent) / 100),
    broken: reason === 'bothBroken' || (reason === 'broken' && view.verdict?.winner !== side),
    objectivePoints,
  };
}

/** Whether there are any objective points to be had. */
export function hasPoints({ objectives, setting }: Situation): boolean {
  return objectives.length > 0 || setting.sides.some(({ exit }) => exit && exit.points > 0);
}

/** `Breaks in 5 SP`. An army that fights on past its break point has reinforcements out of sight. */
export function describeMargin({ lostSp, breakPoint, broken }: Standing, counts: string): string {
  if (broken) return 'Broken';
  return lostSp < breakPoint ? `Breaks in ${breakPoint - lostSp} ${counts}` : 'Fights on';
}

function leader(margin: number): Side | null {
  if (margin === 0) return null;
  return margin > 0 ? 0 : 1;
}

/** Cross-multiplied, so that equal shares compare equal. */
function smallerShareLost(view: Situation): Side | null {
  const first = standingOf(view, 0);
  const second = standingOf(view, 1);
  return leader(second.lostSp * first.startSp - first.lostSp * second.startSp);
}

export function verdictOnBreaking(view: Situation): Verdict | null {
  const [first, second] = SIDES.map((side) => {
    const { lostSp, breakPoint } = standingOf(view, side);
    return lostSp > 0 && lostSp >= breakPoint;
  });
  if (first && second) return { winner: smallerShareLost(view), reason: 'bothBroken' };
  return first || second ? { winner: first ? 1 : 0, reason: 'broken' } : null;
}

export function verdictAtTurnLimit(view: Situation): Verdict {
  const { objectives = true, losses = true } = view.ruleset.victory;
  const ahead = leader(standingOf(view, 0).objectivePoints - standingOf(view, 1).objectivePoints);
  if (objectives && ahead !== null) return { winner: ahead, reason: 'objectives' };
  const winner = losses ? smallerShareLost(view) : null;
  return { winner, reason: winner === null ? 'even' : 'losses' };
}

/** If both sides have won at once, the one that lost the smaller share has. */
function verdictOnClaims(view: Situation): Verdict | null {
  const claims = view.claims?.filter(({ winner }) => winner !== null) ?? [];
  const [first] = claims;
  if (!first) return null;
  const isAgreed = claims.every(({ winner }) => winner === first.winner);
  const winner = isAgreed ? first.winner : smallerShareLost(view);
  const { why } = claims.find((one) => one.winner === winner) ?? first;
  return { winner, reason: 'condition', why };
}

/** A rule of the author's comes before an army's breaking, and both before a mere end to the battle. */
export function endIfDecided(run: Transaction): void {
  const { state } = run;
  const ending = state.claims?.[0];
  const verdict =
    verdictOnClaims(state) ??
    verdictOnBreaking(state) ??
    (ending && { ...verdictAtTurnLimit(state), why: ending.why });
  if (verdict) run.emit({ type: 'ended', verdict });
}
