<script lang="ts">
  import type { Spread } from '#shared/opponent/playtest/figures';
  import { percent } from '../ui/format';
  import { binsOf } from './bins';

  interface Props {
    title: string;
    unit: string;
    spread: Spread;
    games: number;
  }

  const { title, unit, spread, games }: Props = $props();
  const bins = $derived(binsOf(spread.counts));
  const tallest = $derived(Math.max(...bins.map(({ count }) => count)));
  const labelEvery = $derived(bins[0]?.from === bins[0]?.to ? 1 : Math.ceil(bins.length / 7));
</script>

<section class="card stack" aria-label={title}>
  <h4 class="eyebrow">{title}</h4>
  <p>
    <strong>{spread.mean.toFixed(spread.mean < 100 ? 1 : 0)}</strong> on average;
    <span class="muted">nine in ten take {spread.low} to {spread.high}</span>
  </p>
  <ol class="plain">
    {#each bins as { from, to, count }, index (from)}
      {const words = $derived(
        `${from === to ? from : `${from} to ${to}`} ${unit}: ${percent(count / games)}`,
      )}
      <li title={words} class={{ exact: from === to }}>
        <span class="visually-hidden">{words}</span>
        <div class="column"><div style:height="{(100 * count) / tallest}%"></div></div>
        <small class="muted" aria-hidden="true">{index % labelEvery === 0 ? from : ''}</small>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    background: var(--surface);
  }

  ol {
    display: flex;
    flex: 1;
    justify-content: center;
    min-height: 6.5rem;
  }

  li {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: 1fr 1.2rem / minmax(0, 1fr);
    max-width: 3rem;
  }

  .column {
    position: relative;
    border-bottom: 1px solid var(--muted);
  }

  .column div {
    position: absolute;
    inset: auto 1px 0;
    border-radius: 3px 3px 0 0;
    background: light-dark(#a67c22, #c9ad62);
  }

  small {
    white-space: nowrap;
  }

  .exact small {
    text-align: center;
  }
</style>
