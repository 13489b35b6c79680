<script lang="ts">
  import type { Situation } from '#shared/battle/state/state';
  import { cardOnShow } from '#shared/present/cards';
  import CardFace from './CardFace.svelte';

  const { view }: { view: Situation } = $props();
  const card = $derived(cardOnShow(view));
</script>

{#if card}
  <section class="side-{card.side}" aria-label="Card in play">
    <div class="row spread">
      <h2 class="eyebrow">Card in play</h2>
      <span class="small">{card.left}</span>
    </div>
    <div><CardFace {card} /></div>
  </section>
{/if}

<style>
  section {
    display: grid;
    flex: none;
    gap: 0.25rem;
  }
</style>
