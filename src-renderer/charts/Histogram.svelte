<script lang="ts">
  import type { Distribution } from '#shared/dice/distribution';
  import { finePercent, histogramColumns } from './figures';

  interface Props {
    label: string;
    /** Of whole numbers. */
    distribution: Distribution;
    from: number;
    to: number;
    /** The chance at full height. Charts that are to be compared share it. */
    peak?: number;
    /** With more values than this, neighbours share a column. */
    mostColumns?: number;
  }

  const { label, distribution, from, to, peak, mostColumns = Infinity }: Props = $props();
  const bars = $derived(histogramColumns(distribution, from, to, mostColumns));
  const ranged = $derived(bars.some((bar) => bar.to > bar.from));
  const top = $derived(peak ?? Math.max(...bars.map(({ probability }) => probability)));
  const labelEvery = $derived(Math.ceil(bars.length / (ranged ? 7 : 14)));
</script>

<ol class={['plain', { ranged, dense: bars.length > 60 }]} aria-label={label}>
  {#each bars as { from: value, to: last, probability }, at (value)}
    {const figure = $derived(`${value}${ranged ? ` to ${last}` : ''}: ${finePercent(probability)}`)}
    <li title={figure} aria-label={figure}>
      <div style:height="{top > 0 ? (probability / top) * 100 : 0}%"></div>
      {#if at % labelEvery === 0}<span class="muted" aria-hidden="true">{value}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 2px;
    height: 4.4rem;
    margin-bottom: 1.2rem;
    border-bottom: 1px solid var(--muted);
  }

  .dense {
    gap: 0;
  }

  li {
    position: relative;
    display: flex;
    flex: 1;
    align-items: flex-end;
    justify-content: center;
  }

  div {
    flex: 1;
    max-width: 4rem;
    border-radius: 2px 2px 0 0;
    background: var(--chart);
  }

  span {
    position: absolute;
    top: calc(100% + 2px);
    left: 50%;
    font-size: 0.8rem;
    translate: -50%;
    white-space: nowrap;
  }

  .ranged span {
    left: 0;
  }
</style>
