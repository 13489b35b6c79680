<!-- A document's editor: its parts and commands along the top, and the chosen part below. -->
<script lang="ts" generics="Part">
  import Alert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    parts: readonly Part[];
    current: Part;
    /** The parts that have problems. */
    faulty: readonly Part[];
    titleOf?: (part: Part) => string;
    onpick: (part: Part) => void;
    commands: Snippet;
    /** A line below the parts and commands. */
    notice?: Snippet;
    children: Snippet;
  }

  const {
    label,
    parts,
    current,
    faulty,
    titleOf = String,
    onpick,
    commands,
    notice,
    children,
  }: Props = $props();
</script>

<main class="below-bar">
  <header class="row wrap">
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
    <div class="commands row">{@render commands()}</div>
    {@render notice?.()}
  </header>
  {@render children()}
</main>

<style>
  header {
    padding: 0.4rem 0.7rem;
    border-bottom: 1px solid var(--border);
  }

  nav {
    display: flex;
    flex: 1;
    gap: 0.1rem;
  }

  button {
    padding-inline: 0.45rem;
    white-space: nowrap;
  }

  .commands {
    margin-left: auto;
    white-space: nowrap;
  }

  /* Everything must fit on one line, or the page would jump when the problems button appears. */
  @media (width < 1250px) {
    header,
    .commands {
      gap: 0.25rem;
      font-size: 0.85rem;
    }

    nav {
      gap: 0;
    }

    button {
      padding-inline: 0.35rem;
    }

    .commands > :global(button) {
      padding-inline: 0.5rem;
    }
  }

  [aria-current='true'] {
    background: var(--raised);
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
