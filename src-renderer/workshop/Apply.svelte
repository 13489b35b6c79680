<script lang="ts">
  import { refuseAction } from '#shared/battle/refusals';
  import Menu from '../ui/Menu.svelte';
  import { venuesFor } from './trials';
  import type { Workshop } from './workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { session } = $derived(workshop);

  function quickBattle(): void {
    const ruleset = workshop.playable();
    if (ruleset) session.quickBattle(ruleset);
  }

  function applyToBattle(): void {
    const { game, messages } = session;
    const ruleset = workshop.playable();
    if (!game || !ruleset) return;
    const action = { type: 'changeRules', ruleset } as const;
    const refusal = refuseAction(game.battle.state, action);
    if (refusal) return messages.report('The battle cannot take these rules', refusal.problems);
    if (game.act(action)) session.show('battle');
  }
</script>

<Menu label="Playtest" items={venuesFor(workshop, (scenario) => (session.playtested = scenario))} />
<Menu
  label="Fight"
  items={[
    { label: 'A quick battle', run: quickBattle },
    ...venuesFor(workshop, (scenario) => session.muster(scenario)),
  ]}
/>
{#if session.game && !session.game.battle.state.verdict}
  <button class="primary" onclick={applyToBattle}>Apply to battle</button>
{/if}
