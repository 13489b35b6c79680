<!-- A row of the parts of a document, of which one is on show. -->
<script lang="ts" generics="Part">
  import Alert from '@lucide/svelte/icons/triangle-alert';

  interface Props {
    label: string;
    parts: readonly Part[];
    current: Part;
    /** The parts that have problems. */
    faulty: readonly Part[];
    titleOf?: (part: Part) => string;
    onpick: (part: Part) => void;
  }

  const { label, parts, current, faulty, titleOf = String, onpick }: Props = $props();
</script>

<nav aria-label={label}>
  {#each parts as part (part)}
    <button class="quiet" aria-current={part === current} onclick={() => onpick(part)}>
      {titleOf(part)}
      {#if faulty.includes(part)}
        <Alert class="error" size="1em" role="img" aria-label="has problems" />
      {/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: 1;
    gap: var(--part-gap, 0.1rem);
  }

  button {
    padding-inline: var(--part-padding, 0.45rem);
    white-space: nowrap;
  }

  [aria-current='true'] {
    background: var(--raised);
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
