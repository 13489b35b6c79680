import { expect, test } from 'vitest';
import { quickBattle } from '#shared/generate/quickBattle';
import { withSequence } from '#shared/rules/schema/sequence';
import { unwrap } from '#shared/util/result';
import { Battles } from '../../src-renderer/session/battles.svelte';
import { Drafts } from '../../src-renderer/session/draft.svelte';
import type { Services } from '../../src-renderer/session/files';
import { Mustering } from '../../src-renderer/session/muster.svelte';
import { Screens } from '../../src-renderer/session/screens.svelte';
import { Messages } from '../../src-renderer/ui/messages.svelte';
import { scenarioNamed, standardRules } from '../support/shipped';

function newMustering(): Mustering {
  const [services, screens] = [{ messages: new Messages() } as Services, new Screens()];
  const scenarios = new Drafts(services, screens, 'scenario');
  return new Mustering(services.messages, screens, new Battles(services, screens), scenarios);
}

test('a scenario comes back as it was set up, until its battle is started', () => {
  const mustering = newMustering();
  mustering.offer(scenarioNamed('river-crossing'));
  const deployed = scenarioNamed('river-crossing');
  deployed.units[0].facing = 'east';
  mustering.current!.scenario = deployed;

  mustering.offer(scenarioNamed('mirror'));
  mustering.offer(scenarioNamed('river-crossing'));
  expect(mustering.current?.scenario).toEqual(deployed);

  mustering.finish(mustering.current!);
  mustering.offer(scenarioNamed('river-crossing'));
  expect(mustering.current?.scenario).toEqual(scenarioNamed('river-crossing'));
});

test('a quick battle’s turn sequence holds for the next seed, but not for other rules', () => {
  const mustering = newMustering();
  const offer = (ruleset = standardRules(), seed = 1) => {
    mustering.offer(unwrap(quickBattle(ruleset, seed)), { quick: { ruleset, seed } });
    return mustering.current!;
  };
  const ruleset = standardRules();
  const first = offer(ruleset);
  first.scenario = withSequence(first.scenario, 'cards');
  expect(offer(ruleset, 2).scenario.ruleset.sequence.kind).toBe('cards');
  expect(offer(standardRules(), 3).scenario.ruleset.sequence.kind).toBe('side');
  expect(mustering.lastQuick?.seed).toBe(3);
});
