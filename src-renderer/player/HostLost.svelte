<script lang="ts">
  import { onMount } from 'svelte';
  import type { PlayerFeed } from '#shared/host';

  const { feed }: { feed: PlayerFeed } = $props();

  let lost = $state(false);

  onMount(() => feed.watchHost?.((isLost) => (lost = isLost)));
</script>

{#if lost}
  <div class="veil">
    <div class="card stack" role="alert">
      <h2>Waiting for the host</h2>
      <p>The host's tab is lost. These figures may be out of date.</p>
      <p class="muted">
        Open Sandtable again, and this screen will reconnect. In a tab that is already open, choose
        Game, then Player screen.
      </p>
    </div>
  </div>
{/if}

<style>
  .veil {
    position: fixed;
    inset: 0;
    z-index: 10;
    display: grid;
    place-items: center;
    background: #0008;
  }

  .card {
    max-width: 32rem;
    padding: 1rem 1.4rem;
    text-align: center;
  }

  h2 {
    color: var(--warning);
    font-size: 2rem;
  }

  .muted {
    font-size: 0.8rem;
  }
</style>
