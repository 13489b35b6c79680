import {
  type ScenarioDraft,
  copyOfScenario,
  scenarioDraftSchema,
} from '#shared/edit/scenario/draft';
import { type DraftFormat, parseDraft } from '#shared/files/draft';
import { shippedScenarios } from '#shared/files/shipped';
import type { OpenedFile } from '#shared/host';
import type { Scenario } from '#shared/model/scenario';
import { Draft } from './draft.svelte';
import type { GameFile } from './game.svelte';
import { type Services, mayReplace } from './saving';

const FORMAT: DraftFormat<ScenarioDraft> = { kind: 'scenario', schema: scenarioDraftSchema };
const NO_FILE: GameFile = { handle: null, fileName: null, unsaved: false };

/** The scenario in the editor, and the ways in which another takes its place. */
export class Drafting {
  draft = $state.raw<Draft<ScenarioDraft> | null>(null);
  /** Where a scenario on the muster screen came from, so that Edit goes back there. */
  readonly #origins = new WeakMap<Scenario, GameFile | Draft<ScenarioDraft>>();
  #recovered: Promise<unknown> = Promise.resolve();
  readonly #services: Services;
  readonly #show: () => void;

  constructor(services: Services, show: () => void) {
    this.#services = services;
    this.#show = show;
  }

  /** `isOnShow` is asked once the autosave is read, since the user may have come meanwhile. */
  async recover(isOnShow: () => boolean): Promise<void> {
    const reading = Draft.recover(this.#services, FORMAT);
    this.#recovered = reading;
    this.draft = await reading;
    if (this.draft) this.draft.dormant = !isOnShow();
  }

  /** Puts a scenario in the editor in place of the one that is there, unless the user objects. */
  async edit(scenario: ScenarioDraft, file = NO_FILE): Promise<void> {
    await this.#recovered;
    if (!(await mayReplace(this.#services, this.draft))) return;
    this.draft = new Draft(this.#services, FORMAT, scenario, file);
    this.draft.autosave();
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
