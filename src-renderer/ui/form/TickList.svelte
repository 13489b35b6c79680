<script lang="ts" generics="T">
  import type { Problem } from '#shared/util/result';
  import Tick from './Tick.svelte';
  import type { Choice } from './slot';

  interface Props {
    label: string;
    /** A slot, or anything else that holds a list. */
    of: { value: readonly T[]; problems?: readonly Problem[]; set: (value: T[]) => void };
    choices: readonly Choice<T>[];
    /** Shown when there is nothing to choose from. */
    empty?: string;
    hint?: string;
  }

  const { label, of, choices, empty, hint }: Props = $props();

  function tick(ticked: T, on: boolean): void {
    const all = choices.map(({ value }) => value);
    of.set(all.filter((value) => (value === ticked ? on : of.value.includes(value))));
  }
</script>

<fieldset class="full-width">
  <legend>{label}</legend>
  <div class="row wrap">
    {#each choices as { value, label }, index (index)}
      <Tick {label} checked={of.value.includes(value)} ontick={(on) => tick(value, on)} />
    {:else}
      <p class="muted">{empty}</p>
    {/each}
  </div>
  {#if hint}<p class="muted small">{hint}</p>{/if}
  <p class="error small" aria-live="polite">{of.problems?.[0]?.message}</p>
</fieldset>

<style>
  legend {
    margin-bottom: 0.2rem;
    font-size: 0.9rem;
    font-weight: 600;
  }

  div {
    gap: 0.2rem 1.1rem;
  }
</style>
