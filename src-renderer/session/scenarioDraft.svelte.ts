import {
  type ScenarioDraft,
  copyOfScenario,
  scenarioDraftSchema,
} from '#shared/edit/scenario/draft';
import { type DraftFormat, parseDraft } from '#shared/files/draft';
import { shippedScenarios } from '#shared/files/shipped';
import type { OpenedFile } from '#shared/host';
import type { Scenario } from '#shared/rules/schema/scenario';
import { Draft, draftShelf } from './draft.svelte';
import type { GameFile } from './game.svelte';
import type { Services } from './saving';
import type { Shelf } from './shelf.svelte';

const FORMAT: DraftFormat<ScenarioDraft> = { kind: 'scenario', schema: scenarioDraftSchema };
const NO_FILE: GameFile = { handle: null, fileName: null, unsaved: false };

/** The scenario in the editor, and the ways in which another takes its place. */
export class Drafting {
  readonly shelf: Shelf<Draft<ScenarioDraft>>;
  /** Where a scenario on the muster screen came from, so that Edit goes back there. */
  readonly #origins = new WeakMap<Scenario, GameFile | Draft<ScenarioDraft>>();
  readonly #services: Services;
  readonly #show: () => void;

  constructor(services: Services, show: () => void) {
    this.shelf = draftShelf(services, FORMAT);
    this.#services = services;
    this.#show = show;
  }

  get draft(): Draft<ScenarioDraft> | null {
    return this.shelf.open;
  }

  /** Puts a scenario in the editor in place of the one that is there, unless the user objects. */
  async edit(scenario: ScenarioDraft, file = NO_FILE): Promise<void> {
    if (await this.shelf.replace(() => new Draft(this.#services, FORMAT, scenario, file)))
      this.#show();
  }

  cameFrom(scenario: Scenario, origin: GameFile | Draft<ScenarioDraft>): Scenario {
    this.#origins.set(scenario, origin);
    return scenario;
  }

  async editMustered(scenario: Scenario): Promise<void> {
    const origin = this.#origins.get(scenario);
    if (origin === this.draft) return this.#show();
    if (origin && !(origin instanceof Draft)) return this.edit(scenario, origin);
    return this.edit(shippedScenarios().includes(scenario) ? copyOfScenario(scenario) : scenario);
  }

  /** Whether the file is a scenario, finished or not, and so was offered to the editor. */
  async open({ handle, name, bytes }: OpenedFile): Promise<boolean> {
    const parsed = parseDraft(FORMAT, bytes);
    if (!parsed.ok) return false;
    const { value, warnings } = parsed.value;
    if (warnings.length > 0) this.#services.messages.report(`About ${name}`, warnings);
    await this.edit(value, { handle, fileName: name, unsaved: false });
    return true;
  }
}
