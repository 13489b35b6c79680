<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  const { label, onclick }: { label: string; onclick: () => void } = $props();
</script>

<button data-once class="quiet" aria-label={label} title={label} {onclick}>
  <X size="1.1em" />
</button>

<style>
  button {
    flex: none;
    align-self: flex-start;
    margin-top: 1.55rem;
    padding: 0.45rem;
  }
</style>
