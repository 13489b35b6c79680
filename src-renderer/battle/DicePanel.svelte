<script lang="ts">
  import type { BattleView } from '#shared/battle/state';
  import { type Game, diceSource } from '../session/game.svelte';
  import DiceEntry from '../ui/tray/DiceEntry.svelte';
  import Tray from '../ui/tray/Tray.svelte';
  import { lastRoll } from '../ui/tray/lastRoll';

  const { game, view }: { game: Game; view: BattleView } = $props();
  const events = $derived(lastRoll(game.battle));

  function roll(dice: number[] | null): void {
    game.act({ type: 'roll', dice });
  }

  function letAppRoll(): void {
    diceSource.value = 'app';
    if (view.owed) roll(null);
  }
</script>

<section class="stack" aria-label="Dice tray">
  <div class="row spread">
    <h2 class="eyebrow">{view.owed ? 'Your roll' : 'Last roll'}</h2>
    <div class="source" role="group" aria-label="Who rolls">
      <button aria-pressed={diceSource.value === 'app'} onclick={letAppRoll}>App rolls</button>
      <button
        aria-pressed={diceSource.value === 'table'}
        onclick={() => (diceSource.value = 'table')}
      >
        Real dice
      </button>
    </div>
  </div>
  <div class="card">
    {#if view.owed}
      <DiceEntry request={view.owed} rolled={view.rolled} onroll={roll} />
    {:else if events.length > 0}
      <Tray {view} {events} />
    {:else}
      <p class="muted">
        No dice yet. Select a unit and point at an enemy to see the odds before you commit.
      </p>
    {/if}
  </div>
</section>

<style>
  .source {
    display: flex;
  }

  button {
    padding: 0.15rem 0.6rem;
    border-radius: 6px 0 0 6px;
    font-size: 0.88rem;
  }

  button + button {
    border-radius: 0 6px 6px 0;
  }
</style>
