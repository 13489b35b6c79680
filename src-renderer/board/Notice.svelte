<script lang="ts">
  import { onMount } from 'svelte';

  const { text, ondone }: { text: string; ondone: () => void } = $props();

  /** It goes by itself, because a projector's screen has nobody to dismiss it. */
  const SHOWN_MILLISECONDS = 10_000;

  onMount(() => {
    const timer = setTimeout(ondone, SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  });
</script>

<p class="card" role="alert">{text}</p>

<style>
  p {
    position: absolute;
    inset: 0.6rem 0.6rem auto;
    width: fit-content;
    margin-inline: auto;
    pointer-events: none;
  }
</style>
