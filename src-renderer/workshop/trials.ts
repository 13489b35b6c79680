import { describeCrowding, underRules } from '#shared/edit/fitRules';
import type { Fitting } from '#shared/edit/fitting';
import { parseDocument } from '#shared/files/document';
import { shippedScenarios } from '#shared/files/shipped';
import type { Scenario } from '#shared/rules/schema/scenario';
import { checkScenario } from '#shared/rules/validate/scenario';
import { listed } from '#shared/util/words';
import { chooseFile, type Services } from '../session/files';
import type { Session } from '../session/session';
import type { Workshop } from './workshop.svelte';

const COPY = 'Copy them into my rules';

/** Whether the author goes ahead with a scenario or battle, having copied whatever it needs. */
export async function agreeTo(
  workshop: Workshop,
  name: string,
  fitting: Fitting,
): Promise<boolean> {
  const { messages } = workshop.session;
  const problems = fitting.lacking(name);
  if (problems.length > 0) {
    const title = `${name} cannot take these rules`;
    const answer = await messages.ask({ title, problems, answers: ['Cancel', COPY] });
    if (answer !== COPY) return false;
    const { unitTypes, terrain, markers, traits, modifiers, points } = fitting.ruleset;
    const lists = { unitTypes, terrain, markers, traits, modifiers, points };
    workshop.edit(['unitTypes'], (rules) => Object.assign(rules, lists));
  }
  if (fitting.renamed.length > 0) messages.say(`These rules play ${listed(fitting.renamed)}.`);
  return true;
}

/** A scenario, or `null` when the author has cancelled or has been told why there is none. */
type Source = () => Scenario | null | Promise<Scenario | null>;

async function fromFile(services: Services): Promise<Scenario | null> {
  const file = await chooseFile(services, 'use', (bytes) => parseDocument(bytes, ['scenario']));
  return file?.document.scenario ?? null;
}

function fromEditor({ scenarios, messages }: Session<'scenarios' | 'messages'>): Scenario | null {
  if (!scenarios.open) return null;
  const { checked } = scenarios.open;
  if (!checked.ok) messages.report('Mend the scenario in the editor first', checked.problems);
  return checked.ok ? checked.value : null;
}

/** The scenario under the author's rules. They are first offered a copy of any parts that it needs. */
async function onTrial(workshop: Workshop, scenario: Scenario): Promise<Scenario | null> {
  const ruleset = workshop.playable();
  if (!ruleset) return null;
  const { fitting, scenario: fitted } = underRules(scenario, ruleset, workshop.draft.baseline);
  // A lesson was scripted for its own rules.
  const checked = checkScenario({ ...fitted, lesson: null });
  if (checked.ok) return (await agreeTo(workshop, scenario.name, fitting)) ? checked.value : null;
  const title = `${scenario.name} cannot take these rules`;
  workshop.session.messages.report(title, checked.problems, describeCrowding(fitted));
  return null;
}

interface Venue {
  label: string;
  run: () => Promise<void>;
}

/** A menu of the scenarios on which to try the rules. `use` is given the chosen one, under them. */
export function venuesFor(workshop: Workshop, use: (scenario: Scenario) => void): Venue[] {
  const { session } = workshop;
  const venue = (label: string, source: Source): Venue => ({
    label,
    async run(): Promise<void> {
      const chosen = workshop.playable() && (await source());
      const scenario = chosen && (await onTrial(workshop, chosen));
      if (scenario) use(scenario);
    },
  });
  const edited = venue('The scenario in the editor', () => fromEditor(session));
  return [
    ...shippedScenarios().map((scenario) => venue(scenario.name, () => scenario)),
    ...(session.scenarios.open ? [edited] : []),
    venue('A scenario from a file…', () => fromFile(session)),
  ];
}
