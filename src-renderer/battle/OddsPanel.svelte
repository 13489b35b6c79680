<script lang="ts">
  import { blowsOf } from '#shared/battle/fighting/engagement';
  import {
    barrageOn,
    fallOfShotPool,
    foreseeAttack,
    foreseePlan,
    landingChances,
  } from '#shared/battle/foresight/foreseen';
  import { type Placed, hostOf, unitsAt } from '#shared/battle/movement/ground';
  import type { Plot, Situation } from '#shared/battle/state/state';
  import { unitById } from '#shared/battle/state/units';
  import { describeChange } from '#shared/combat/pool';
  import type { OddsRow } from '#shared/combat/views';
  import type { Square } from '#shared/grid/square';
  import { unitName } from '#shared/present/narration/line';
  import { type Order, targetOf } from '#shared/rules/schema/order';
  import { listedNames } from '#shared/util/words';
  import BlowOdds from '../play/odds/BlowOdds.svelte';
  import ChargeOdds from '../play/odds/ChargeOdds.svelte';
  import Combined from '../play/odds/Combined.svelte';
  import OddsBars from '../play/odds/OddsBars.svelte';
  import { describeHurdles } from '../play/odds/beforehand';
  import type { Intent } from './intent';
  import { verbOf } from './prompt';

  const { view, intent }: { view: Situation; intent: Intent | null } = $props();

  function reasonsFor(view: Situation, plot: Plot): string {
    const { modifiers } = fallOfShotPool(view, plot);
    return modifiers.map((one) => `${one.label} ${describeChange(one)}`).join(', ');
  }

  function underFire(view: Situation, square: Square): Placed[] {
    return unitsAt(view, square).filter((unit) => !hostOf(view, unit));
  }

  function rowsFor(view: Situation, plot: Plot): OddsRow[] {
    return [...landingChances(view, plot)].map(([landing, probability]): OddsRow => {
      if (landing === null) return { text: 'Lost', probability, tone: 'none' };
      const units = underFire(view, landing);
      const [unit] = units;
      const tone = unit?.side === plot.side ? 'grave' : landing === plot.square ? 'loss' : 'none';
      return { text: unit ? `${landing}: ${listedNames(units)}` : landing, probability, tone };
    });
  }
</script>

{#snippet plannedFire(order: Order)}
  {const { view: then, plot } = $derived(foreseePlan(view, order))}
  {#if plot}
    <p class="fall muted">Lands at the start of turn {plot.turn}. {reasonsFor(then, plot)}</p>
    <OddsBars label="Where it lands" rows={rowsFor(then, plot)} />
    {#each underFire(then, plot.square) as target (target.id)}
      <h4>If it hits {target.name}</h4>
      {#each blowsOf(then, barrageOn(then, plot, target)) as blow (blow.reply)}
        <BlowOdds view={then} {blow} />
      {/each}
    {/each}
  {:else}
    <p class="fall warning">After the moves declared so far, it will lapse.</p>
  {/if}
{/snippet}

{#if intent}
  {const { order, square, refusal } = $derived(intent)}
  {const { deed } = $derived(order)}
  {const aim = $derived(deed?.kind === 'plan' ? square : unitName(view, targetOf(order) ?? null))}
  {const hurdles = $derived(refusal ? '' : describeHurdles(view, order))}
  <section class="stack" aria-label="Odds">
    <h2 class="eyebrow">{refusal ? 'Cannot' : 'If you'} {verbOf(order)}</h2>
    <div class="card stack">
      <h3 class="card-title">{unitById(view, order.unit).name} → {aim}</h3>
      {#if hurdles}<p class="fall">{hurdles}</p>{/if}
      {#if refusal}
        <p class="warning">{refusal.reason}.</p>
      {:else if deed?.kind === 'plan'}
        {@render plannedFire(order)}
      {:else if deed && 'target' in deed}
        {const {
          view: then,
          blows,
          lapse,
          fight,
        } = $derived(foreseeAttack(view, { ...order, deed }))}
        {#if lapse}
          <p class="warning">After the moves declared so far, it will lapse. {lapse.reason}.</p>
        {/if}
        {#if fight}
          <ChargeOdds view={then} {fight} />
          <Combined {fight} />
        {/if}
        {#each blows as blow (blow.reply)}
          {#if blow.reply}<h4 class="reply">
              {blow.after ? 'Then striking' : 'Striking'} back: {blow.striker.name}
            </h4>{/if}
          <BlowOdds view={then} {blow} {blows} />
        {/each}
      {/if}
    </div>
  </section>
{/if}

<style>
  h4 {
    font-weight: 650;
  }

  .fall {
    font-size: 0.9rem;
  }

  .reply {
    padding-top: 0.45rem;
    border-top: 1px solid var(--border);
  }
</style>
