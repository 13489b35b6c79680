<script lang="ts" generics="T">
  import type { Problem } from '#shared/util/result';
  import Field from './Field.svelte';
  import { type Choice, grouped } from './slot';

  interface Props {
    label: string;
    value: T;
    choices: readonly Choice<T>[];
    onpick: (value: T) => void;
    hint?: string;
    problems?: readonly Problem[];
    warnings?: readonly Problem[];
  }

  const { value, choices, onpick, ...field }: Props = $props();
  const chosen = $derived(choices.findIndex((choice) => choice.value === value));
  const groups = $derived(grouped([...choices.entries()]));

  function pick(index: number): void {
    const choice = choices[index];
    if (choice) onpick(choice.value);
  }
</script>

{#snippet options(members: [number, Choice<T>][])}
  {#each members as [index, { label }] (index)}<option value={index}>{label}</option>{/each}
{/snippet}

<Field {...field}>
  {#snippet children(control)}
    <select {...control} bind:value={() => chosen, pick}>
      {#if chosen < 0}<option value={-1} disabled>Choose…</option>{/if}
      {#each groups as { title, members } (title)}
        {#if title === undefined || groups.length === 1}
          {@render options(members)}
        {:else}
          <optgroup label={title}>{@render options(members)}</optgroup>
        {/if}
      {/each}
    </select>
  {/snippet}
</Field>
