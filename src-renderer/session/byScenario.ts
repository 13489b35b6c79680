import type { Scenario } from '#shared/rules/schema/scenario';

const MOST_KEPT = 20;

/**
 * Remembers something for each of the last few scenarios. They are compared by what is in them,
 * because the editors and quick battles make a new object for the same scenario each time.
 */
export class ByScenario<T> {
  readonly #values = new Map<string, T>();

  get(scenario: Scenario): T | undefined {
    return this.#values.get(JSON.stringify(scenario));
  }

  set(scenario: Scenario, value: T): void {
    this.delete(scenario);
    this.#values.set(JSON.stringify(scenario), value);
    for (const key of [...this.#values.keys()].slice(0, -MOST_KEPT)) this.#values.delete(key);
  }

  delete(scenario: Scenario): void {
    this.#values.delete(JSON.stringify(scenario));
  }
}
