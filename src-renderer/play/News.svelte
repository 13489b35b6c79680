<!-- The turn's events, which stay on show after their dice have left the tray. -->
<script lang="ts">
  import type { Line } from '#shared/present/narration/line';

  const { news }: { news: readonly Line[] } = $props();
</script>

{#if news.length > 0}
  <section class="card" aria-label="Events">
    <h2 class="eyebrow">This turn</h2>
    {#each news as { side, subject, text }, index (index)}
      <p class="small">
        {#if subject}<strong class="side-{side} side-colour">{subject}</strong> ·{/if}
        {text}
      </p>
    {/each}
  </section>
{/if}

<style>
  section {
    flex: none;
    padding-block: 0.4rem;
  }
</style>
