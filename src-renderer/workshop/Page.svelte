<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="page scrolls"><div class="stack">{@render children()}</div></div>

<style>
  .page {
    padding: 0.9rem 1.2rem 2rem;
  }

  .stack {
    gap: 1rem;
    max-width: 62rem;
    margin: auto;
  }
</style>
