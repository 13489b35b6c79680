<script lang="ts">
  import SideMark from '../../play/SideMark.svelte';
  import type { Editor } from '../editor.svelte';

  const { editor }: { editor: Editor } = $props();
</script>

<div class="row" role="group" aria-label="Place for">
  {#each editor.sideChoices as { value, label } (value)}
    <button class="fill" aria-pressed={editor.side === value} onclick={() => (editor.side = value)}>
      <SideMark side={value} />
      {label}
    </button>
  {/each}
</div>

<style>
  button {
    overflow-wrap: anywhere;
  }
</style>
