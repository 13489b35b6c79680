<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title?: string;
    /** The least width of a field, in rem. */
    least?: number;
    children: Snippet;
  }

  const { title, least = 12, children }: Props = $props();
</script>

<section class="stack" aria-label={title}>
  {#if title}<h3 class="eyebrow">{title}</h3>{/if}
  <div style:--least="{least}rem">{@render children()}</div>
</section>

<style>
  h3 {
    padding-bottom: 0.2rem;
    border-bottom: 1px solid var(--border);
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--least), 1fr));
    gap: 0.5rem 0.8rem;
    align-items: start;
  }
</style>
