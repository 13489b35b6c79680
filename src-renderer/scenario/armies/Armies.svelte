<script lang="ts">
  import { SIDES } from '#shared/rules/schema/side';
  import type { Editor } from '../editor.svelte';
  import Army from './Army.svelte';

  const { editor }: { editor: Editor } = $props();
</script>

<div>
  {#each SIDES as side (side)}<Army {editor} {side} />{/each}
</div>

<style>
  div {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(34rem, 1fr));
    gap: 1rem;
    align-items: start;
    padding: 0.9rem;
    overflow: auto;
  }
</style>
