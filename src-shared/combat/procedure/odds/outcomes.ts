import { getOrCompute, memoize } from '../../../util/memoize';
import { NO_OUTCOME, joinOutcomes, multiplyOutcome } from '../../forecasts';
import type { Outcome } from '../../mechanic';

/** Numbers each different outcome, so that adding one to another is a look-up. Nothing at all is 0. */
export class OutcomeList {
  private readonly outcomes: Outcome[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly multiples = memoize<Outcome, Map<number, number>>(() => new Map());
  private readonly sums: (number[] | undefined)[] = [];

  constructor() {
    this.enter(NO_OUTCOME);
  }

  get size(): number {
    return this.outcomes.length;
  }

  at(number: number): Outcome {
    return this.outcomes[number] ?? NO_OUTCOME;
  }

  /** The number of an outcome, taken so many times. */
  of(outcome: Outcome, times = 1): number {
    const known = this.multiples(outcome);
    return (
      known.get(times) ??
      getOrCompute(known, times, () => this.enter(multiplyOutcome(outcome, times)))
    );
  }

  join(first: number, second: number): number {
    if (first === 0 || second === 0) return first + second;
    const sums = (this.sums[first] ??= []);
    return (sums[second] ??= this.enter(joinOutcomes(this.at(first), this.at(second))));
  }

  private enter(outcome: Outcome): number {
    return getOrCompute(
      this.numbers,
      JSON.stringify(outcome),
      () => this.outcomes.push(outcome) - 1,
    );
  }
}
