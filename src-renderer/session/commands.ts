import {
  type ParsedDocument,
  type ParsedDraft,
  parseDocumentOrDraft,
} from '#shared/files/document';
import { shippedScenarios } from '#shared/files/shipped';
import type { Command, HostMessage, OpenedFile } from '#shared/host';
import type { SavedParty } from '#shared/rules/schema/party';
import type { Scenario } from '#shared/rules/schema/scenario';
import { type Problem, type Result, assertDefined } from '#shared/util/result';
import {
  COMMAND_KEY,
  type KeyGroup,
  isDialogOpen,
  isFreeKey,
  shortcutKey,
  undoesTyping,
} from '../ui/keys';
import type { Battles } from './battles.svelte';
import type { Drafts } from './draft.svelte';
import { type Services, warnAbout } from './files';
import type { Mustering } from './muster.svelte';
import { type OpenDocument, type WorkFile, fromFile } from './openDocument.svelte';
import { type Parties, takesParties } from './parties.svelte';
import type { Screens } from './screens.svelte';

export const COMMON_KEYS: KeyGroup = {
  title: 'Everywhere',
  keys: [
    [`${COMMAND_KEY} O`, 'Open a file'],
    [`${COMMAND_KEY} S`, 'Save; with Shift, save as'],
    [`${COMMAND_KEY} Z`, 'Undo; with Shift, redo'],
    ['?', 'Show these keys'],
  ],
};

/** A field that edits a draft leaves undo to the draft, whose history has its typing in it. */
function fieldOwnsUndo(target: EventTarget | null): boolean {
  return undoesTyping(target) && !(target instanceof HTMLElement && 'drafted' in target.dataset);
}

export function commandFor(event: KeyboardEvent): Command | null {
  if (event.key === '?') return isFreeKey(event) ? 'keys' : null;
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isDialogOpen()) return null;
  const key = shortcutKey(event);
  if (key === 'O') return 'open';
  if (key === 'S') return event.shiftKey ? 'saveAs' : 'save';
  if (fieldOwnsUndo(event.target)) return null;
  if (key === 'Z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'Y' ? 'redo' : null;
}

/** What the commands act upon. */
export interface Workspace extends Services {
  screens: Screens;
  battles: Battles;
  /** In the Workshop. */
  rulesets: Drafts<'ruleset'>;
  /** In the scenario editor. */
  scenarios: Drafts<'scenario'>;
  /** In the campaign editor. One that is being played is part of its battle. */
  campaigns: Drafts<'campaign'>;
  mustering: Mustering;
  parties: Parties;
}

const COMFORT = 'The file, and anything that you have open, are unchanged.';

/** What every screen has in common: starting up, opening, saving, undoing and closing. */
export class Commands {
  readonly #shelves;
  #started: Promise<unknown> = Promise.resolve();

  constructor(private readonly workspace: Workspace) {
    const { screens, battles, rulesets, scenarios, campaigns } = workspace;
    this.#shelves = [battles, rulesets, scenarios, campaigns];
    screens.onShow((shown) => {
      if (shown === 'home') void this.findLostWork();
    });
  }

  /** What Save and Undo act upon. */
  get current(): OpenDocument | null {
    return this.#shelves.find(({ isOnShow }) => isOnShow)?.open ?? null;
  }

  get unsavedWork(): OpenDocument[] {
    return this.#shelves.flatMap<OpenDocument>(({ atRisk }) => atRisk);
  }

  async start(): Promise<void> {
    const { host, battles, rulesets, scenarios, campaigns } = this.workspace;
    const started = host.start((message) => void this.#receive(message));
    this.#started = started;
    const recovered = this.findLostWork();
    const { crashed } = await started;
    battles.afterCrash = crashed;
    await recovered;
    // A battle is offered by its card on the home screen.
    if (crashed)
      for (const drafts of [rulesets, scenarios, campaigns]) await drafts.offerRecovery();
  }

  /** Looks for the autosaves of windows and tabs that have gone. */
  async findLostWork(): Promise<void> {
    await Promise.all(this.#shelves.map((shelf) => shelf.recover(this.#started)));
  }

  async run(command: Command): Promise<void> {
    const { host, screens } = this.workspace;
    if (command === 'home') screens.show('home');
    else if (command === 'keys') screens.keysShown = true;
    else if (command === 'open') await this.open(await host.open());
    else if (command === 'undo' || command === 'redo') this.current?.[command]();
    else await this.current?.save(command === 'saveAs');
  }

  /** A finished scenario is offered for play, unless `takeScenario` has another use for it. */
  async open(
    opened: Result<OpenedFile | null>,
    takeScenario?: (scenario: Scenario, warnings: Problem[]) => Promise<void>,
  ): Promise<void> {
    const { messages } = this.workspace;
    if (!opened.ok) return messages.report('Could not open the file', opened.problems, COMFORT);
    if (!opened.value) return;
    const { name, bytes } = opened.value;
    const parsed = parseDocumentOrDraft(bytes);
    if (!parsed.ok) return messages.report(`Could not open ${name}`, parsed.problems, COMFORT);
    const { value } = parsed;
    if (takeScenario && 'document' in value && value.document.kind === 'scenario')
      return takeScenario(value.document.scenario, value.warnings);
    warnAbout(messages, name, value.warnings);
    await this.#takeUp(value, fromFile(opened.value));
  }

  async #takeUp(parsed: ParsedDocument | ParsedDraft, file: WorkFile): Promise<unknown> {
    const { battles, rulesets, scenarios, campaigns, mustering } = this.workspace;
    if ('draft' in parsed) {
      if (parsed.kind === 'ruleset') return rulesets.takeUp(parsed.draft, file);
      if (parsed.kind === 'campaign') return campaigns.takeUp(parsed.draft, file);
      return scenarios.takeUp(parsed.draft, file);
    }
    const { document } = parsed;
    switch (document.kind) {
      case 'battle':
        return battles.takeUp(document.battle, file);
      case 'ruleset':
        return rulesets.takeUp(document.ruleset, file);
      case 'scenario':
        return mustering.offer(document.scenario, { origin: file });
      case 'campaign':
        return campaigns.takeUp(document.campaign, file);
      case 'party':
        return this.#welcome(document.party);
    }
  }

  /** A party joins the battle or the muster on show if it can, and otherwise the shipped dungeon. */
  #welcome(party: SavedParty): void {
    const { screens, battles, mustering, parties } = this.workspace;
    const battle = battles.isOnShow ? battles.open?.battle.state : undefined;
    const mustered = screens.current === 'muster' ? mustering.current?.scenario : undefined;
    const here = battle && !battle.verdict ? battle : mustered;
    if (!here || !takesParties(here.ruleset)) {
      const dungeon = shippedScenarios().find(({ ruleset }) => takesParties(ruleset));
      mustering.offer(assertDefined(dungeon, 'a scenario for parties'));
    }
    parties.arriving = party;
  }

  async #receive(message: HostMessage): Promise<void> {
    if (message.type === 'opened') return this.open(message.file);
    if (message.type === 'command') return this.#fromMenu(message.command);
    for (const work of this.unsavedWork) if (!(await work.save())) return;
    return this.workspace.host.close();
  }

  async #fromMenu(command: Command): Promise<void> {
    if ((command === 'undo' || command === 'redo') && fieldOwnsUndo(document.activeElement)) {
      // oxlint-disable-next-line typescript/no-deprecated -- nothing else reaches a field's own history
      document.execCommand(command);
    } else if (!isDialogOpen()) {
      await this.run(command);
    }
  }
}
