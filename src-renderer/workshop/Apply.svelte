<script lang="ts">
  import { refuseAction } from '#shared/battle/refusals';
  import { quickBattle } from '#shared/opponent/quick/quickBattle';
  import Menu from '../ui/Menu.svelte';
  import { type Trial, venuesFor } from './trials';
  import type { Workshop } from './workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { session } = $derived(workshop);

  /** Fixed, so that one playtest can be set beside the next. */
  const QUICK_SEED = 1;

  const fight: Trial = {
    onScenario: (scenario) => session.muster(scenario),
    onQuickBattle: (ruleset) => session.quickBattle(ruleset),
  };

  const playtest: Trial = {
    onScenario: (scenario) => (session.playtested = scenario),
    onQuickBattle(ruleset) {
      const made = quickBattle(ruleset, QUICK_SEED);
      if (made.ok) session.playtested = made.value;
      else session.messages.report('Could not make a quick battle', made.problems);
    },
  };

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

<Menu label="Playtest" items={venuesFor(workshop, playtest)} />
<Menu label="Fight" items={venuesFor(workshop, fight)} />
{#if session.game && !session.game.battle.state.verdict}
  <button class="primary" onclick={applyToBattle}>Apply to battle</button>
{/if}
