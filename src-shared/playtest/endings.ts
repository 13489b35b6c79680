import type { Verdict } from '../battle/state/state';
import { rulesInPlay } from '../opponent/survey/rulesInPlay';
import type { Ruleset } from '../rules/schema/ruleset';
import type { Tally } from './tally';

/** One way in which battles end. */
export interface Ending {
  reason: Verdict['reason'];
  /** The rule that ended them, if one did. */
  why: string | null;
  battles: number;
  wins: [number, number];
}

const REASONS: Record<Exclude<Verdict['reason'], 'condition'>, string> = {
  broken: 'An army broke',
  bothBroken: 'Both armies broke',
  objectives: 'on objectives',
  losses: 'on losses',
  even: 'with no winner',
};

/** Where a tally counts the battles that ended so. */
export function endingKey({ reason, why }: Pick<Verdict, 'reason' | 'why'>): string {
  return JSON.stringify([reason, why ?? null]);
}

export function describeEnding({ reason, why }: Ending): string {
  if (reason === 'condition') return why ?? '';
  if (reason === 'broken' || reason === 'bothBroken') return REASONS[reason];
  return `${why ?? 'Time ran out'}, ${REASONS[reason]}`;
}

/** Commonest first. A condition of the rules is listed even if it was never met, since that is news too. */
export function endingsOf(ruleset: Ruleset, { counts }: Tally): Ending[] {
  const named = rulesInPlay(ruleset).goals.map((why) => endingKey({ reason: 'condition', why }));
  return [...new Set([...Object.keys(counts.endings), ...named])]
    .sort()
    .map((key): Ending => {
      const [reason, why] = JSON.parse(key) as [Ending['reason'], Ending['why']];
      const { won0 = 0, won1 = 0, drawn = 0 } = counts.endings[key] ?? {};
      return { reason, why, battles: won0 + won1 + drawn, wins: [won0, won1] };
    })
    .sort((a, b) => b.battles - a.battles);
}
