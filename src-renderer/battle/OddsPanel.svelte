<script lang="ts">
  import { foreseeAttack } from '#shared/battle/foresight/foreseen';
  import { unitAt } from '#shared/battle/movement/ground';
  import type { Situation } from '#shared/battle/state/state';
  import { unitById } from '#shared/battle/state/units';
  import BlowOdds from '../play/odds/BlowOdds.svelte';
  import PlanOdds from './PlanOdds.svelte';
  import { verbOf } from './choices';
  import type { Intent } from './intent';

  const { view, intent }: { view: Situation; intent: Intent | null } = $props();
</script>

{#if intent}
  {const { order, square, refusal } = $derived(intent)}
  {const { deed } = $derived(order)}
  {const aim = $derived(deed?.kind === 'plan' ? square : unitAt(view, square)?.name)}
  <section class="stack" aria-label="Odds">
    <h2 class="eyebrow">{refusal ? 'Cannot' : 'If you'} {verbOf(order)}</h2>
    <div class="card stack">
      <h3 class="card-title">{unitById(view, order.unit).name} → {aim}</h3>
      {#if refusal}
        <p class="warning">{refusal.reason}.</p>
      {:else if deed?.kind === 'plan'}
        <PlanOdds {view} {order} />
      {:else if deed && deed.kind !== 'rally'}
        {const { view: then, blows, lapse } = $derived(foreseeAttack(view, { ...order, deed }))}
        {#if lapse}
          <p class="warning">After the moves declared so far, it will lapse. {lapse.reason}.</p>
        {/if}
        {#each blows as blow (blow.reply)}
          {#if blow.reply}<h4>Striking back: {blow.striker.name}</h4>{/if}
          <BlowOdds view={then} {blow} {blows} />
        {/each}
      {/if}
    </div>
  </section>
{/if}

<style>
  h4 {
    padding-top: 0.45rem;
    border-top: 1px solid var(--border);
    font-weight: 650;
  }
</style>
