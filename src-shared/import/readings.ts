// An import proposes readings of what it finds, and takes one only when it is clearly the best.
// Otherwise the preview shows the choices, and the command line names them.
import { fail, ok, type Problem, type Result } from '../util/result';
import { folded, listed } from '../util/words';

/** One way to read some cells. */
export interface Proposal<T> {
  /** What the user types to take it. */
  id: string;
  /** What it is, for a list of choices: `rolls across the top`. */
  label: string;
  /** How well the cells bear it out, from 0 for not at all to 1. */
  score: number;
  value: T;
  /** What it leaves out or assumes, which the user is told if it is taken. */
  caveats: Problem[];
}

/** How far ahead of the next a reading must be to be taken without asking. */
const CLEAR_LEAD = 0.25;

const MOST_LISTED = 30;

/** Those that the cells bear out at all, best first. */
export function ranked<T extends { score: number }>(proposals: readonly T[]): T[] {
  return proposals.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
}

/** The best, and any that it does not clearly lead. */
export function contenders<T extends { score: number }>(proposals: readonly T[]): T[] {
  const all = ranked(proposals);
  return all.filter(({ score }) => (all[0]?.score ?? 0) - score < CLEAR_LEAD - 1e-9);
}

/** Gives a name back as it is the first time, and then as `Melee 2` and so on. */
export function numbering(): (name: string) => string {
  const uses = new Map<string, number>();
  return (name) => {
    const use = (uses.get(folded(name)) ?? 0) + 1;
    uses.set(folded(name), use);
    return use > 1 ? `${name.slice(0, 190)} ${use}` : name;
  };
}

/** `a, b or c`, cut short if there are very many. */
export function listedChoices(choices: readonly string[], conjunction = 'or'): string {
  const more = choices.length > MOST_LISTED ? ['others'] : [];
  return listed([...choices.slice(0, MOST_LISTED), ...more], conjunction);
}

/**
 * The proposal whose id is `wanted`, or else the one that is clearly best. Failing that, it fails
 * with `question`, followed by the choices.
 */
export function takeReading<T>(
  proposals: readonly Proposal<T>[],
  question: Problem,
  wanted?: string,
): Result<Proposal<T>> {
  const open = wanted === undefined ? contenders(proposals) : proposals;
  const taken = open.find(({ id }) => (wanted === undefined ? open.length === 1 : id === wanted));
  if (taken) return ok(taken);
  const choices = listedChoices(
    open.map(({ id, label }) => (id === label ? id : `${label} (${id})`)),
  );
  return fail(question.code, `${question.message} It could be ${choices}.`, question.place);
}

export function assumed(message: string, place?: string): Problem {
  return { code: 'assumed', message, ...(place && { place }) };
}

/** `what` begins the sentence: `The column "Cost"`. */
export function leftOut(what: string, place?: string): Problem {
  return { ...assumed(`${what} was left out.`, place), code: 'left-out' };
}
