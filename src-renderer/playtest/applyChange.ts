import { type Change, changedScenario } from '#shared/balance/ladder';
import { LESSON_DROPPED } from '#shared/balance/words';
import { copyOfScenario } from '#shared/edit/scenario/draft';
import { SCENARIOS } from '#shared/files/shipped';
import type { Variation } from '#shared/playtest/playtest';
import type { Scenario } from '#shared/rules/schema/scenario';
import type { Path } from '#shared/rules/validate/findings';
import { sentences } from '#shared/util/words';
import type { Draft } from '../session/draft.svelte';
import type { Session } from '../session/session';

type Parts = Session<'screens' | 'scenarios' | 'messages'>;

/** The draft in the editor if it is this scenario, and else a new one. `null` if the user keeps what is open. */
async function draftOf(
  { scenarios }: Parts,
  scenario: Scenario,
): Promise<Draft<'scenario'> | null> {
  const checked = scenarios.open?.checked;
  const isOpen = checked?.ok && JSON.stringify(checked.value) === JSON.stringify(scenario);
  if (isOpen) return scenarios.open;
  const isShipped = SCENARIOS.find(scenario.id)?.name === scenario.name;
  const taken = await scenarios.takeUp(isShipped ? copyOfScenario(scenario) : scenario);
  return taken ? scenarios.open : null;
}

/** The unit or objective that is new or changed, or else the field. */
function placeOf(variation: Variation, scenario: Scenario): Path {
  const list = (['units', 'objectives'] as const).find((one) => one in variation);
  if (!list) return Object.keys(variation);
  const before = scenario[list].map((one) => JSON.stringify(one));
  const at = variation[list]?.findIndex((one) => !before.includes(JSON.stringify(one))) ?? -1;
  return at < 0 ? [list] : [list, at];
}

/** Makes a change in the scenario editor, as one step of undo. Gives the result, unless the user objects. */
export async function applyChange(
  session: Parts,
  scenario: Scenario,
  change: Change,
): Promise<Scenario | null> {
  const draft = await draftOf(session, scenario);
  if (!draft) return null;
  const { variation } = change;
  const { lesson } = changedScenario(scenario, change);
  const path = placeOf(variation, scenario);
  draft.edit(path, (value) => Object.assign(value, variation, { lesson }));
  draft.revisit(path);
  session.screens.playtested = null;
  session.scenarios.show();
  session.messages.say(sentences(`Applied: ${change.text}`, scenario.lesson && LESSON_DROPPED));
  return draft.checked.ok ? draft.checked.value : null;
}
