<!-- Ways to begin, each on a card. -->
<script lang="ts">
  const { starts }: { starts: readonly { title: string; text: string; run: () => unknown }[] } =
    $props();
</script>

<ul class="plain">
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
</style>
