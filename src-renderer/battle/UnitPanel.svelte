<script lang="ts">
  import { terrainAt } from '#shared/battle/field/ground';
  import type { BattleView } from '#shared/battle/state';
  import type { Commander } from './commander.svelte';
  import OrderButtons from './OrderButtons.svelte';
  import UnitCard from './UnitCard.svelte';
  import { describeTerrain } from '#shared/model/terrainWords';

  const { view, commander }: { view: BattleView; commander: Commander } = $props();
  const { shown, hovered, draft } = $derived(commander);
  const square = $derived(hovered ?? shown?.at);
  const objective = $derived(view.objectives.find((one) => one.square === square));
</script>

<section class="card stack" aria-label="Selected unit">
  {#if shown}
    <UnitCard {view} unit={shown} />
  {:else}
    <p class="empty muted">
      Click a unit to give it an order, or press <kbd>N</kbd>. Point at any unit to see its values.
    </p>
  {/if}
  {#if draft && shown}<OrderButtons {view} {commander} {draft} unit={shown} />{/if}
  {#if square}
    <p class="ground muted">
      {square} · {describeTerrain(view.ruleset, terrainAt(view, square))}
      {#if objective}· {objective.name}, worth {objective.points}{/if}
    </p>
  {/if}
</section>

<style>
  /* Tall enough for most units, so that the panels below stay still. */
  section {
    flex: none;
    min-height: 16.5rem;
  }

  .empty {
    margin: auto 1rem;
    text-align: center;
  }

  .ground {
    margin-top: auto;
    font-size: 0.85rem;
  }
</style>
