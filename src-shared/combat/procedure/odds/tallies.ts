import type { DieFace } from '../../../rules/schema/values';
import { getOrCompute, memoize, recentValues, type Recent } from '../../../util/memoize';
import type { Budget } from '../../groups/grouping';
import { faceKey, passes, pipsOf, type DieKind } from '../faces';
import {
  isReady,
  type Instruction,
  type InstructionOf,
  type Program,
  type Slots,
} from '../program';
import {
  tallyFaceByFace,
  talliedAs,
  type DiceTally,
  type Tallied,
  type TallyOdds,
} from './faceByFace';

// Where all that is left to do with some dice is to count them and add them up, it is done at once.

/** Dice that nothing has looked at yet. */
export interface UnseenDice {
  die: DieKind;
  count: number;
  /** Of each of the die's distinct faces. A reroll changes them. */
  chances: number[];
}

/** Each set of numbers that the `steps` can give together, by their slots. */
export interface Tallies extends TallyOdds {
  steps: number[];
}

type Score = InstructionOf<'count' | 'sum'>;

/** Tells the odds of one die from those of any other. */
export function dieKey({ die, chances }: UnseenDice): string {
  return chances === die.chances ? die.key : `${die.key} ${chances.join()}`;
}

/** Kept from one question to the next, since they do not depend on how many dice there are. */
const plansOf = memoize<Program, Recent<Tallied | null>>(() => recentValues(200));

/** For one question, in which many worlds tally the same dice in the same way. */
export class Tallier {
  private readonly scores = new Map<Instruction, Score[] | null>();
  private readonly known = new Map<string, Tallies | null>();

  constructor(
    private readonly program: Program,
    private readonly budget: Budget,
  ) {}

  /** For a step's handful, or two that it cancels. `null` if they cannot be settled yet. */
  tally(step: Instruction, slots: Slots, ours: UnseenDice, theirs?: UnseenDice): Tallies | null {
    const scores = getOrCompute(this.scores, step, () => this.scoresFrom(step));
    if (!scores) return null;
    let key = `${step.at} ${dieKey(ours)} ${theirs ? dieKey(theirs) : ''}`;
    for (const { needs } of scores) for (const slot of needs) key += ` ${slots[slot]}`;
    const counts: [number, number] = [ours.count, theirs?.count ?? 0];
    return getOrCompute(this.known, `${key} ${counts[0]} ${counts[1]}`, () => {
      const handfuls = theirs ? [ours, theirs] : [ours];
      const plan = plansOf(this.program)(key, () => this.plan(step, scores, handfuls, slots));
      const odds = plan && tallyFaceByFace(plan, counts, this.budget);
      return (
        odds && { steps: scores.map(({ at }) => at), totals: odds.totals, chances: odds.chances }
      );
    });
  }

  private scoresFrom(step: Instruction): Score[] | null {
    const { program } = this;
    const from = step.do === 'cancel' ? step.at + 1 : step.at;
    const users = step.handfuls.flatMap((slot) => program.users[slot] ?? []);
    const later = users.filter(({ at }) => at >= from);
    const scores = later.filter((one) => one.do === 'count' || one.do === 'sum');
    const isAll = scores.length === later.length;
    return isAll && scores.every((one) => isReady(program, one, step.at)) ? scores : null;
  }

  private plan(
    step: Instruction,
    scores: Score[],
    handfuls: UnseenDice[],
    slots: Slots,
  ): Tallied | null {
    const cancels = handfuls.length > 1;
    const keepings = scores.map((one) => (one.do === 'sum' ? one.keeping(slots) : null));
    if (cancels && keepings.some(Boolean)) return null;
    const worthsOf = (face: DieFace): number[] =>
      scores.map((one) =>
        one.do === 'sum' ? pipsOf(face) : Number(passes(one.test(slots), face)),
      );
    // Faces that cancel must be kept apart. Otherwise those that are worth the same are one.
    const sorts = sortFaces(handfuls, (face) => (cancels ? faceKey(face) : worthsOf(face).join()));
    const worths = sorts.faces.map(worthsOf);
    const tallies = scores.map((one, at): DiceTally => ({
      handful: one.dice === step.handfuls[0] ? 0 : 1,
      worth: worths.map((worth) => worth[at] ?? 0),
      keeping: keepings[at] ?? null,
      ceiling: one.do === 'count' ? (this.program.ceilings[one.at] ?? Infinity) : Infinity,
    }));
    return talliedAs(sorts.chances, tallies);
  }
}

/** Puts the faces of one or two handfuls into sorts. Gives one face of each, and the chance of each sort. */
export function sortFaces(
  handfuls: readonly UnseenDice[],
  sortOf: (face: DieFace) => string,
): { faces: DieFace[]; chances: [number[], number[]] } {
  const sorts = new Map<string, { face: DieFace; chances: number[] }>();
  handfuls.forEach(({ die, chances }, handful) => {
    die.distinct.forEach((face, at) => {
      const sort = getOrCompute(sorts, sortOf(face), () => ({ face, chances: [0, 0] }));
      sort.chances[handful] = (sort.chances[handful] ?? 0) + (chances[at] ?? 0);
    });
  });
  const all = [...sorts.values()];
  const chancesOf = (handful: number): number[] => all.map(({ chances }) => chances[handful] ?? 0);
  return { faces: all.map(({ face }) => face), chances: [chancesOf(0), chancesOf(1)] };
}
