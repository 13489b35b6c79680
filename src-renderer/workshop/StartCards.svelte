<!-- Ways to begin, each on a card. -->
<script lang="ts">
  interface Props {
    starts: readonly { title: string; text: string; run: () => unknown }[];
    /** For many at once. */
    compact?: boolean;
  }

  const { starts, compact = false }: Props = $props();
</script>

<ul class={['plain', { compact }]}>
  {#each starts as { title, text, run } (title)}
    <li>
      <button class="card stack pickable" onclick={run}>
        <strong>{title}</strong>
        <span class="muted">{text}</span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr));
    gap: 1rem;
    margin-top: 0.8rem;
  }

  button {
    align-items: flex-start;
    justify-content: flex-start;
    width: 100%;
    height: 100%;
  }

  strong {
    font: 600 1.3rem var(--serif);
  }

  .compact {
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.6rem;
    margin-top: 0.3rem;
    font-size: 0.9rem;
  }

  .compact button {
    gap: 0.15rem;
    padding: 0.55rem 0.75rem;
  }

  .compact strong {
    font-size: 1.1rem;
  }
</style>
