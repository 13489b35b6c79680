import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { Scenario } from '#shared/rules/schema/scenario';
import type { Temperament } from '#shared/rules/schema/seat';
import { withSequence } from '#shared/rules/schema/sequence';
import { ByScenario } from './byScenario';

/** What a quick battle was made from, so that it can be made again. */
export interface Quick {
  ruleset: Ruleset;
  seed: number;
}

/** A battle about to be fought. */
export class Muster {
  /** With the user's deployment, turn sequence and parties. */
  scenario: Scenario;

  constructor(
    readonly laidOut: Scenario,
    readonly quick: Quick | undefined,
    scenario: Scenario,
  ) {
    this.scenario = $state.raw(scenario);
  }
}

/** All that is chosen before a battle. It is kept while the user looks at other screens. */
export class Mustering {
  current = $state.raw<Muster | null>(null);
  /** The last quick battle that was offered and has not been started. */
  lastQuick = $state.raw<Quick | null>(null);
  readonly temperaments = $state<[Temperament | 'secret', Temperament | 'secret']>([
    'balanced',
    'balanced',
  ]);
  computerDeploys = $state(true);
  readonly #earlier = new ByScenario<Scenario>();

  /** A scenario that was set up before, and not started, comes back as the user left it. */
  offer(laidOut: Scenario, quick?: Quick): void {
    const last = this.current;
    if (last) this.#earlier.set(last.laidOut, last.scenario);
    let scenario = this.#earlier.get(laidOut) ?? laidOut;
    // The sequence picked for a quick battle holds for the next seed, but not for other rules.
    if (quick && last?.quick?.ruleset === quick.ruleset) {
      const { kind } = last.scenario.ruleset.sequence;
      if (kind !== scenario.ruleset.sequence.kind) scenario = withSequence(scenario, kind);
    }
    this.current = new Muster(laidOut, quick, scenario);
    if (quick) this.lastQuick = quick;
  }

  /** Its battle has begun, so the next one starts from the scenario as it is laid out. */
  finish({ laidOut, quick }: Muster): void {
    this.#earlier.delete(laidOut);
    this.current = null;
    if (quick) this.lastQuick = null;
  }
}
