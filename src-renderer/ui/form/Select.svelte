<script lang="ts" generics="T">
  import type { Problem } from '#shared/result';
  import Field from './Field.svelte';
  import type { Choice } from './slot';

  interface Props {
    label: string;
    value: T;
    choices: readonly Choice<T>[];
    onpick: (value: T) => void;
    hint?: string;
    problems?: readonly Problem[];
  }

  const { value, choices, onpick, ...field }: Props = $props();
  const chosen = $derived(choices.findIndex((choice) => choice.value === value));

  function pick(index: number): void {
    const choice = choices[index];
    if (choice) onpick(choice.value);
  }
</script>

<Field {...field}>
  {#snippet children(control)}
    <select {...control} bind:value={() => chosen, pick}>
      {#if chosen < 0}<option value={-1} disabled>Choose…</option>{/if}
      {#each choices as { label }, index (index)}<option value={index}>{label}</option>{/each}
    </select>
  {/snippet}
</Field>
