<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';

  const { onpick }: { onpick: () => void } = $props();
</script>

<button class="card" onclick={onpick}>
  <Dices size="2.4rem" strokeWidth={1.5} />
  <span class="stack">
    <strong>Quick battle</strong>
    <span class="muted">New ground and two equal armies, from any age.</span>
  </span>
</button>

<style>
  button {
    gap: 0.9rem;
    color: var(--accent);
    text-align: left;
  }

  .stack {
    gap: 0.1rem;
  }

  strong {
    color: var(--text);
    font: 600 1.3rem/1.15 var(--serif);
  }
</style>
