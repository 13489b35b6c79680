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
  }

  const { label, of, choices, empty }: Props = $props();

  function tick(ticked: T, on: boolean): void {
    const all = choices.map(({ value }) => value);
    of.set(all.filter((value) => (value === ticked ? on : of.value.includes(value))));
  }
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="row">
    {#each choices as { value, label }, index (index)}
      <Tick {label} checked={of.value.includes(value)} ontick={(on) => tick(value, on)} />
    {:else}
      <p class="muted">{empty}</p>
    {/each}
  </div>
  <p class="error" aria-live="polite">{of.problems?.[0]?.message}</p>
</fieldset>

<style>
  fieldset {
    grid-column: 1 / -1;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.2rem;
    padding: 0;
    font-size: 0.9rem;
    font-weight: 600;
  }

  div {
    flex-wrap: wrap;
    gap: 0.2rem 1.1rem;
  }

  .error {
    font-size: 0.85rem;
  }
</style>
