<script lang="ts">
  import { blowsOf } from '#shared/battle/fighting/engagement';
  import {
    barrageOn,
    fallOfShotPool,
    foreseePlan,
    landingChances,
  } from '#shared/battle/foresight/foreseen';
  import { unitAt } from '#shared/battle/movement/ground';
  import type { Plot, Situation } from '#shared/battle/state/state';
  import { signed } from '#shared/combat/pool';
  import type { OddsRow } from '#shared/combat/views';
  import type { Order } from '#shared/rules/schema/order';
  import BlowOdds from '../play/odds/BlowOdds.svelte';
  import OddsBars from '../play/odds/OddsBars.svelte';

  const { view: now, order }: { view: Situation; order: Order } = $props();
  const { view, plot } = $derived(foreseePlan(now, order));

  function reasonsFor(plot: Plot): string {
    const { modifiers } = fallOfShotPool(view, plot);
    return modifiers.map(({ label, amount }) => `${label} ${signed(amount)}`).join(', ');
  }

  function rowsFor(plot: Plot): OddsRow[] {
    return [...landingChances(view, plot)].map(([landing, probability]): OddsRow => {
      if (landing === null) return { text: 'Lost', probability, tone: 'none' };
      const unit = unitAt(view, landing);
      const tone = unit?.side === plot.side ? 'grave' : landing === plot.square ? 'loss' : 'none';
      return { text: unit ? `${landing}: ${unit.name}` : landing, probability, tone };
    });
  }
</script>

{#if plot}
  {const target = $derived(unitAt(view, plot.square))}
  <p class="muted">Lands at the start of turn {plot.turn}. {reasonsFor(plot)}</p>
  <OddsBars label="Where it lands" rows={rowsFor(plot)} />
  {#if target}
    <h4>If it hits {target.name}</h4>
    {#each blowsOf(view, barrageOn(view, plot, target)) as blow (blow.reply)}
      <BlowOdds {view} {blow} />
    {/each}
  {/if}
{:else}
  <p class="warning">After the moves declared so far, it will lapse.</p>
{/if}

<style>
  p {
    font-size: 0.9rem;
  }

  h4 {
    font-weight: 650;
  }
</style>
