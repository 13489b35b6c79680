import type { Situation, Verdict } from '../../battle/state/state';
import { sideName } from '../../battle/state/units';
import { sentences } from '../../util/words';
import { aboutBattle, aboutSide, type Line } from './line';

/** `Blue wins`, `Romans win` or `A draw`. */
export function describeWinner(view: Situation, { winner }: Verdict): string {
  if (winner === null) return 'A draw';
  const name = sideName(view, winner);
  return `${name} ${/[^isu]s$/.test(name) ? 'win' : 'wins'}`;
}

/** A rule may end the battle early, to be judged as if time had run out. */
function whenJudged({ why }: Verdict): string {
  return why === undefined ? 'when time ran out' : 'at the end';
}

function describeEven({ ruleset }: Situation, { why }: Verdict): string {
  const { objectives = true, losses = true } = ruleset.victory;
  if (why !== undefined) return 'Neither side had won.';
  return `Time ran out with ${objectives && losses ? 'objectives and losses even' : 'neither side ahead'}.`;
}

function describeReason(view: Situation, verdict: Verdict): string {
  const { winner, reason } = verdict;
  if (winner === null)
    return reason === 'bothBroken'
      ? 'Both armies broke, with equal losses.'
      : describeEven(view, verdict);
  const victor = sideName(view, winner);
  if (reason === 'broken') return `${victor} broke the enemy.`;
  if (reason === 'bothBroken') return `Both armies broke, but ${victor} lost the smaller share.`;
  const edge =
    reason === 'objectives' ? 'held more objective points' : 'had lost the smaller share';
  return `${victor} ${edge} ${whenJudged(verdict)}.`;
}

export function describeVerdict(view: Situation, verdict: Verdict): string {
  const { winner, reason, why } = verdict;
  if (reason !== 'condition')
    return sentences(why && `${why} ended the battle.`, describeReason(view, verdict));
  return winner === null
    ? `${why} held for both sides at once, with equal losses.`
    : `The battle was decided by ${why}.`;
}

export function tellVerdict(view: Situation, verdict: Verdict): Line {
  const { winner, reason, why } = verdict;
  if (winner === null || reason === 'even')
    return aboutBattle(`A draw. ${describeVerdict(view, verdict)}`);
  const wins = {
    broken: 'broke the enemy and won.',
    bothBroken: 'won on the smaller share of losses when both armies broke.',
    objectives: `won on objective points ${whenJudged(verdict)}.`,
    losses: `won on the smaller share of losses ${whenJudged(verdict)}.`,
    condition: `won by ${why}.`,
  };
  return aboutSide(view, winner, wins[reason]);
}
