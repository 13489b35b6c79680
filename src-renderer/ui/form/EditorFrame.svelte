<!-- A document's editor: its parts and commands along the top, and the chosen part below. -->
<script lang="ts" generics="Part">
  import type { ComponentProps, Snippet } from 'svelte';
  import EditorNav from './EditorNav.svelte';

  interface Props extends ComponentProps<typeof EditorNav<Part>> {
    commands: Snippet;
    /** A line below the parts and commands. */
    notice?: Snippet;
    children: Snippet;
  }

  const { commands, notice, children, ...nav }: Props = $props();
</script>

<main class="below-bar">
  <header class="row wrap">
    <EditorNav {...nav} />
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

  .commands {
    margin-left: auto;
    white-space: nowrap;
  }

  /* Everything must fit on one line, or the page would jump when the problems button appears. */
  @media (width < 1400px) {
    header,
    .commands {
      --part-gap: 0;
      --part-padding: 0.35rem;
      gap: 0.25rem;
    }

    .commands > :global(button) {
      padding-inline: 0.5rem;
    }
  }

  @media (width < 1280px) {
    header,
    .commands {
      font-size: 0.85rem;
    }
  }

  @media (width < 1180px) {
    header,
    .commands {
      --part-padding: 0.2rem;
      font-size: 0.82rem;
    }
  }
</style>
