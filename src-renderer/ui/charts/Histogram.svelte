<script lang="ts">
  import type { Distribution } from '#shared/dice/distribution';
  import { finePercent } from './figures';

  interface Props {
    label: string;
    /** Of whole numbers. */
    distribution: Distribution;
    from: number;
    to: number;
    /** The chance at full height. Charts that are to be compared share it. */
    peak?: number;
  }

  const { label, distribution, from, to, peak }: Props = $props();
  const bars = $derived(
    Array.from({ length: to - from + 1 }, (_, at) => ({
      value: from + at,
      probability: distribution.find(({ value }) => value === from + at)?.probability ?? 0,
    })),
  );
  const top = $derived(peak ?? Math.max(...bars.map(({ probability }) => probability)));
  const labelEvery = $derived(Math.ceil(bars.length / 14));
</script>

<ol class={['plain', { dense: bars.length > 60 }]} aria-label={label}>
  {#each bars as { value, probability }, at (value)}
    {const figure = $derived(`${value}: ${finePercent(probability)}`)}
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
  }

  div {
    flex: 1;
    border-radius: 2px 2px 0 0;
    background: light-dark(#a9761b, #e9cf8b);
  }

  span {
    position: absolute;
    top: calc(100% + 2px);
    left: 50%;
    font-size: 0.8rem;
    translate: -50%;
    white-space: nowrap;
  }
</style>
