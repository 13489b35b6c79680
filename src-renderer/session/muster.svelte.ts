import { copyOfScenario } from '#shared/edit/scenario/draft';
import { shippedScenarios, standardRuleset } from '#shared/files/shipped';
import { makeWay } from '#shared/generate/makeWay';
import { quickBattle } from '#shared/generate/quickBattle';
import type { GridName } from '#shared/grid/square';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { Scenario } from '#shared/rules/schema/scenario';
import type { Seats, Temperament } from '#shared/rules/schema/seat';
import { withSequence } from '#shared/rules/schema/sequence';
import { fightWarnings } from '#shared/rules/warnings';
import type { Messages } from '../ui/messages.svelte';
import type { Battles } from './battles.svelte';
import { ByScenario } from './byScenario';
import { Draft, type Drafts } from './draft.svelte';
import { freshSeed } from './game.svelte';
import type { WorkFile } from './openDocument.svelte';
import type { Screens } from './screens.svelte';

/** What a quick battle was made from, so that it can be made again. */
interface Quick {
  ruleset: Ruleset;
  seed: number;
  grid?: GridName | undefined;
}

/** Where a scenario came from, so that Edit goes back there. */
type Origin = WorkFile | Draft<'scenario'>;

/** Starts a battle that is part of something larger. With no seats, it is for a real table. */
type Begin = (scenario: Scenario, seats: Seats | null) => Promise<boolean>;

/** A battle about to be fought. */
export class Muster {
  /** With the user's deployment, turn sequence and parties. A unit may lie on a hidden one's square. */
  scenario: Scenario;

  constructor(
    readonly laidOut: Scenario,
    readonly quick: Quick | undefined,
    readonly origin: Origin | undefined,
    scenario: Scenario,
    readonly begin?: Begin,
  ) {
    this.scenario = $state.raw(scenario);
  }

  /** The same, with room made for every unit. */
  get playable(): Scenario {
    return makeWay(this.scenario);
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

  constructor(
    private readonly messages: Messages,
    private readonly screens: Screens,
    private readonly battles: Battles,
    private readonly scenarios: Drafts<'scenario'>,
  ) {}

  /**
   * Offers a scenario for play: who commands, and where they deploy. One that was set up before,
   * and not started, comes back as the user left it. A lesson just starts.
   */
  offer(
    laidOut: Scenario,
    { quick, origin, begin }: { quick?: Quick; origin?: Origin; begin?: Begin } = {},
  ): void {
    if (laidOut.lesson) {
      const warnings = fightWarnings(laidOut.ruleset);
      if (warnings.length > 0) this.messages.report('Check these rules', warnings);
      return void this.battles.play(laidOut);
    }
    const last = this.current;
    if (last) this.#earlier.set(last.laidOut, last.scenario);
    let scenario = this.#earlier.get(laidOut) ?? laidOut;
    // The sequence picked for a quick battle holds for the next seed, but not for other rules.
    if (quick && last?.quick?.ruleset === quick.ruleset) {
      const { kind } = last.scenario.ruleset.sequence;
      if (kind !== scenario.ruleset.sequence.kind) scenario = withSequence(scenario, kind);
    }
    this.current = new Muster(laidOut, quick, origin, scenario, begin);
    if (quick) this.lastQuick = quick;
    this.screens.show('muster');
  }

  quickBattle(ruleset = standardRuleset(), seed = freshSeed() % 100_000, grid?: GridName): void {
    const made = quickBattle(ruleset, seed, grid);
    if (made.ok) this.offer(made.value, { quick: { ruleset, seed, grid } });
    else this.messages.report('Could not make a quick battle', made.problems);
  }

  start({ begin }: Muster, deployed: Scenario, seats: Seats | null): Promise<boolean> {
    const scenario = makeWay(deployed);
    if (begin) return begin(scenario, seats);
    return seats ? this.battles.play(scenario, seats) : this.battles.umpire(scenario);
  }

  async edit({ laidOut, origin }: Muster): Promise<void> {
    if (origin === this.scenarios.open) return this.scenarios.show();
    const draft = shippedScenarios().includes(laidOut) ? copyOfScenario(laidOut) : laidOut;
    await this.scenarios.takeUp(draft, origin instanceof Draft ? undefined : origin);
  }

  /** Its battle has begun, so the next one starts from the scenario as it is laid out. */
  finish({ laidOut, quick }: Muster): void {
    this.#earlier.delete(laidOut);
    this.current = null;
    if (quick) this.lastQuick = null;
  }
}
