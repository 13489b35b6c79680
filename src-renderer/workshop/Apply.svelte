<script lang="ts">
  import { refuseAction } from '#shared/battle/engine/refusals';
  import { rulesForBattle } from '#shared/edit/fitRules';
  import { fightWarnings } from '#shared/rules/warnings';
  import Menu from '../ui/Menu.svelte';
  import { agreeTo, venuesFor } from './trials';
  import type { Workshop } from './workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { session } = $derived(workshop);
  const game = $derived(session.battles.open);

  function quickBattle(): void {
    const ruleset = workshop.playable();
    if (ruleset) session.mustering.quickBattle(ruleset);
  }

  async function applyToBattle(): Promise<void> {
    const { messages } = session;
    const rules = workshop.playable();
    if (!game || !rules) return;
    const { state } = game.battle;
    const { ruleset, fitting } = rulesForBattle(state, rules, workshop.draft.baseline);
    const action = { type: 'changeRules', ruleset } as const;
    const refusal = refuseAction(state, action);
    if (refusal) return messages.report('The battle cannot take these rules', refusal.problems);
    if (!(await agreeTo(workshop, state.setting.name, fitting)) || !game.act(action)) return;
    session.battles.show();
    const warnings = fightWarnings(game.battle.state.ruleset);
    if (warnings.length > 0) messages.report('Check these rules', warnings);
  }
</script>

<Menu
  label="Playtest"
  items={venuesFor(workshop, (scenario) => (session.screens.playtested = scenario))}
/>
<Menu
  label="Fight"
  items={[
    { label: 'A quick battle', run: quickBattle },
    ...venuesFor(workshop, (scenario) => session.mustering.offer(scenario)),
  ]}
/>
{#if game && !game.battle.state.verdict}
  <button class="primary" aria-label="Apply to battle" onclick={applyToBattle}>
    <span>Apply <span class="rest">to battle</span></span>
  </button>
{/if}

<style>
  /* The Workshop's bar must fit on one line. */
  @media (width < 1180px) {
    .rest {
      display: none;
    }
  }
</style>
