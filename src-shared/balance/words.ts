import { describeInterval } from '../playtest/figures';
import type { Scenario } from '../rules/schema/scenario';
import { counted, roundPercent } from '../util/words';
import { EVEN, type Advice } from './evenItUp';

export const LESSON_DROPPED = 'The lesson is left out, since its steps may no longer be legal.';

/** An interval wider than this says little. */
const VAGUE = 0.2;

/** What the search came to, and what to do next. */
export function describeAdvice(
  { outcome, asItStands, suggestions }: Advice,
  { sides }: Scenario,
): string {
  const { rate, games, decided } = asItStands;
  const record = `${sides[0].name} won ${roundPercent(rate.share)} of ${counted(decided, 'decided battle')} (${describeInterval(rate)})`;
  const changes = suggestions.length > 1 ? 'These changes come' : 'This change comes';
  const mayBeEven = suggestions.some(
    ({ rate: { low, high } }) => low < 0.5 + EVEN && high > 0.5 - EVEN,
  );
  return {
    even:
      rate.high - rate.low > VAGUE
        ? `It may be even already: ${record}. Only a longer search could tell.`
        : `It looks even already: ${record}.`,
    drawn: `${games - decided} of ${games} battles were drawn, so neither side is behind. Give it more turns, or objectives to fight for.`,
    evened: `${changes} nearest to even.`,
    nearer: mayBeEven
      ? 'No change was found to be even, but a longer search may do better.'
      : 'No one small change is enough. Make the nearest, then even it up again.',
    stuck: `${record}, and no small change was found to help. Look at how its battles end.`,
  }[outcome];
}
