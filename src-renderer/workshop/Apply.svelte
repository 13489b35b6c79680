<script lang="ts">
  import { refuseAction } from '#shared/battle/refusals';
  import { borrowFrom, withRuleset } from '#shared/edit/applyRules';
  import { parseDocument } from '#shared/files/document';
  import { wrongKind } from '#shared/files/envelope';
  import { shippedScenarios } from '#shared/files/shipped';
  import type { Ruleset } from '#shared/model/ruleset';
  import type { Scenario } from '#shared/model/scenario';
  import Menu from '../ui/Menu.svelte';
  import type { Workshop } from './workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { session } = $derived(workshop);

  function applyToBattle(ruleset: Ruleset): void {
    const { game, messages } = session;
    if (!game) return;
    const action = { type: 'changeRules', ruleset } as const;
    const refusal = refuseAction(game.battle.state, action);
    if (refusal) return messages.report('The battle cannot take these rules', refusal.problems);
    if (game.act(action)) session.show('battle');
  }

  async function fight(scenario: Scenario, ruleset: Ruleset): Promise<void> {
    const applied = withRuleset(scenario, ruleset);
    if (applied.ok) return session.muster(applied.value);
    const { problems } = applied;
    const title = `${scenario.name} cannot take these rules`;
    if (problems[0]?.code !== 'missing-rule') return session.messages.report(title, problems);
    const borrow = 'Copy them into my rules';
    const answer = await session.messages.ask({ title, problems, answers: ['Cancel', borrow] });
    if (answer !== borrow) return;
    workshop.edit(['unitTypes'], (rules) => borrowFrom(rules, scenario));
    const fuller = workshop.playable();
    if (fuller) await fight(scenario, fuller);
  }

  async function fightFromFile(ruleset: Ruleset): Promise<void> {
    const opened = await session.host.open();
    if (!opened.ok) return session.messages.report('Could not open the file', opened.problems);
    if (!opened.value) return;
    const parsed = parseDocument(opened.value.bytes);
    const title = `Could not use ${opened.value.name}`;
    if (!parsed.ok) return session.messages.report(title, parsed.problems);
    const { document } = parsed.value;
    if (document.kind === 'scenario') await fight(document.scenario, ruleset);
    else session.messages.report(title, wrongKind(document.kind, 'scenario').problems);
  }

  function withRules(use: (ruleset: Ruleset) => unknown): () => void {
    return () => {
      const ruleset = workshop.playable();
      if (ruleset) use(ruleset);
    };
  }
</script>

<Menu
  label="Fight with these rules"
  items={[
    ...shippedScenarios().map((scenario) => ({
      label: scenario.name,
      run: withRules((ruleset) => fight(scenario, ruleset)),
    })),
    { label: 'A quick battle', run: withRules((ruleset) => session.quickBattle(ruleset)) },
    { label: 'A scenario from a file…', run: withRules(fightFromFile) },
  ]}
/>
{#if session.game && !session.game.battle.state.verdict}
  <button class="primary" onclick={withRules(applyToBattle)}>Apply to battle</button>
{/if}
