<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** With none, there is no bar, and the line keeps its height. */
    battles: { played: number; games: number } | null;
    children: Snippet;
  }

  const { label, battles, children }: Props = $props();
</script>

<div class="row muted">
  {#if battles}
    <progress aria-label={label} max={battles.games} value={battles.played}></progress>
  {/if}
  {@render children()}
</div>

<style>
  div {
    min-height: 1.4rem;
    font-variant-numeric: tabular-nums;
  }

  progress {
    flex: 1;
    accent-color: var(--accent);
  }
</style>
