import type { Fitting } from '#shared/edit/fitRules';
import { listed } from '#shared/util/words';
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
