import type { Ruleset } from '#shared/model/ruleset';
import type { Scenario } from '#shared/model/scenario';

/** A battle about to be fought. A quick battle keeps what it was made from, to be made again. */
export interface Muster {
  scenario: Scenario;
  quick?: { ruleset: Ruleset; seed: number };
}
