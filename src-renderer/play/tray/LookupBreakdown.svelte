<script lang="ts">
  import type { LookupBreakdown } from '#shared/combat/breakdown';
  import { signed } from '#shared/combat/pool';
  import DiceRow from './DiceRow.svelte';

  const { working }: { working: LookupBreakdown } = $props();
  const { table, rolls, modifier, total, row, column, text } = $derived(working);
  /** The only column of a plain table is headed with a word, and is not worth naming. */
  const odds = $derived(/\d/.test(column) ? ` at ${column}` : '');
</script>

{#each rolls as { dice, faces }, index (index)}
  <DiceRow label="d{faces}" {dice} {faces}>
    {#if index === rolls.length - 1}
      <span class="total">{modifier === 0 ? '' : signed(modifier)} = <strong>{total}</strong></span>
    {/if}
  </DiceRow>
{/each}
<p class="reading row spread">
  <span>{table}: {row ?? 'no row'}{odds}</span>
  <strong>{text || 'No effect'}</strong>
</p>

<style>
  .total {
    margin-left: 0.3rem;
  }

  .reading {
    padding: 0.2rem 0.5rem;
    border-radius: 6px;
    background: var(--accent-fill);
    color: var(--on-accent);
    font-size: 0.9rem;
  }
</style>
