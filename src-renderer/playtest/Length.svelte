<script lang="ts">
  import type { LikelyRange } from '#shared/playtest/figures';
  import Histogram from '../charts/Histogram.svelte';

  interface Props {
    title: string;
    spread: LikelyRange;
    games: number;
  }

  const { title, spread, games }: Props = $props();
  const distribution = $derived(
    spread.counts.map(([value, count]) => ({ value, probability: count / games })),
  );
</script>

<section class="card stack" aria-label={title}>
  <h4 class="eyebrow">{title}</h4>
  <p>
    <strong>{spread.mean.toFixed(spread.mean < 100 ? 1 : 0)}</strong> on average
    <small class="muted">
      Nine in ten take {[...new Set([spread.low, spread.high])].join(' to ')}
    </small>
  </p>
  <Histogram
    label="Share of the battles"
    {distribution}
    from={distribution[0]?.value ?? 0}
    to={distribution.at(-1)?.value ?? 0}
    mostColumns={16}
  />
</section>

<style>
  section {
    background: var(--surface);
  }

  small {
    display: block;
  }

  section > :global(ol) {
    flex-grow: 1;
  }
</style>
