<script lang="ts">
  import Field from './Field.svelte';
  import type { Slot } from './slot';

  interface Props {
    label: string;
    of: Slot<string>;
    hint?: string;
    /** More than one makes it a box for paragraphs. */
    lines?: number;
    wide?: boolean;
  }

  const { label, of, hint, lines = 1, wide = lines > 1 }: Props = $props();
</script>

<Field {label} {hint} {wide} problems={of.problems}>
  {#snippet children(control)}
    {#if lines > 1}
      <textarea
        {...control}
        data-drafted
        rows={lines}
        bind:value={() => of.value, (text) => of.set(text, true)}></textarea>
    {:else}
      <input
        {...control}
        data-drafted
        autocomplete="off"
        bind:value={() => of.value, (text) => of.set(text, true)}
      />
    {/if}
  {/snippet}
</Field>

<style>
  textarea {
    resize: vertical;
  }
</style>
