<script lang="ts" generics="Answer">
  import type { Snippet } from 'svelte';
  import type { Forecast } from '#shared/combat/mechanic';
  import { describeOverLimit } from './values';

  interface Props {
    job: { answer: Answer | undefined; stale: boolean };
    /** Why there is nothing to work out. */
    obstacle?: string;
    /** The 95% margin of an answer that had to be simulated, or 0. */
    margin?: number;
    /** The answer is not a matter of odds. */
    isSample?: boolean;
    /** What the margin is of. */
    marginOf?: string;
    overLimit?: Forecast['overLimit'];
    controls: Snippet;
    children: Snippet<[Answer]>;
  }

  const {
    job,
    obstacle,
    margin,
    isSample = false,
    marginOf = 'a roll',
    overLimit,
    controls,
    children,
  }: Props = $props();
</script>

<div class="panel stack">
  <div class="controls">{@render controls()}</div>
  {#if job.answer !== undefined}
    <div class={['stack', { stale: job.stale }]} aria-busy={job.stale}>
      {@render children(job.answer)}
    </div>
  {/if}
  {#if overLimit && !obstacle}
    <p class="warning small">Step {overLimit.step + 1}: {describeOverLimit(overLimit)}</p>
  {/if}
  {#if obstacle}
    <p class="warning small">{obstacle}</p>
  {:else if job.answer === undefined}
    <p class="muted small">Working out the odds…</p>
  {:else if margin}
    <p class="warning small">Simulated, to within {(margin * 100).toFixed(1)} points {marginOf}.</p>
  {:else if !isSample}
    <p class="muted small">Counted exactly.</p>
  {/if}
</div>

<style>
  .panel {
    padding: 4px;
  }

  .controls {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.2rem 0.8rem;
  }

  /* The delay keeps a quick answer from flickering. */
  .stale {
    filter: grayscale(1);
    transition: filter 0.1s 0.4s;
  }
</style>
