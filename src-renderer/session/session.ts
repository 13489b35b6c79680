import type { Host } from '#shared/host';
import { Messages } from '../ui/messages.svelte';
import { Battles } from './battles.svelte';
import { Commands, type Workspace } from './commands';
import { Drafts } from './draft.svelte';
import { Mustering } from './muster.svelte';
import { Parties } from './parties.svelte';
import { Printing, Screens } from './screens.svelte';

/** Everything that is open in the window, in parts that have one job each. */
export interface WholeSession extends Workspace {
  printing: Printing;
  commands: Commands;
}

/** A screen names the parts that it uses, as in `Session<'screens' | 'battles'>`. */
export type Session<Part extends keyof WholeSession> = Pick<WholeSession, Part>;

export function makeSession(host: Host): WholeSession {
  const services = { host, messages: new Messages() };
  const screens = new Screens();
  const battles = new Battles(services, screens);
  const scenarios = new Drafts(services, screens, 'scenario');
  const workspace = {
    ...services,
    screens,
    battles,
    rulesets: new Drafts(services, screens, 'ruleset'),
    scenarios,
    campaigns: new Drafts(services, screens, 'campaign'),
    mustering: new Mustering(services.messages, screens, battles, scenarios),
    parties: new Parties(services),
  };
  return { ...workspace, printing: new Printing(screens), commands: new Commands(workspace) };
}
