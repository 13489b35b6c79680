<script lang="ts">
  import LeftClose from '@lucide/svelte/icons/panel-left-close';
  import LeftOpen from '@lucide/svelte/icons/panel-left-open';
  import RightClose from '@lucide/svelte/icons/panel-right-close';
  import RightOpen from '@lucide/svelte/icons/panel-right-open';
  import type { Snippet } from 'svelte';
  import type { Panel, Panels } from './panels.svelte';

  interface Props {
    panels: Panels;
    /** The line across the top, which never folds. */
    status: Snippet;
    centre: Snippet;
    left: Snippet;
    right: Snippet;
  }

  const { panels, status, centre, left, right }: Props = $props();
  const id = $props.id();

  const FOLDS = {
    left: { label: 'Unit and log panel', Close: LeftClose, Open: LeftOpen },
    right: { label: 'Odds and dice panel', Close: RightClose, Open: RightOpen },
  };
</script>

{#snippet fold(panel: Panel)}
  {const { label, Close, Open } = $derived(FOLDS[panel])}
  {const open = $derived(panels.isOpen(panel))}
  {const held = $derived(panels.isHeldOpen(panel))}
  <button
    class="quiet"
    data-once
    aria-label={label}
    aria-expanded={open}
    aria-controls="{id}-{panel}"
    title={held
      ? 'This panel stays open while it is needed'
      : `${open ? 'Fold' : 'Open'} the ${label.toLowerCase()} (F for both)`}
    disabled={held}
    onclick={() => panels.toggle(panel)}
  >
    {#if open}<Close size="1.3em" />{:else}<Open size="1.3em" />{/if}
  </button>
{/snippet}

<main style:--aspect={panels.aspect}>
  <div class="status row">
    {@render fold('left')}
    {@render status()}
    {@render fold('right')}
  </div>
  <div class="centre stack">{@render centre()}</div>
  <div id="{id}-left" class="panel stack left scrolls" hidden={!panels.isOpen('left')}>
    {@render left()}
  </div>
  <div id="{id}-right" class="panel stack right scrolls" hidden={!panels.isOpen('right')}>
    {@render right()}
  </div>
</main>

<style>
  main {
    /* The width that is left once the board is as tall as the window allows. The panels share it. */
    --spare: calc(100vw - (100vh - 6.5rem) * var(--aspect));

    display: grid;
    grid-template:
      'status status status' auto
      'left centre right' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
  }

  .status {
    grid-area: status;
    min-height: 3rem;
    padding: 0 0.35rem;
  }

  button {
    flex: none;
    padding: 0.35rem;
    color: var(--muted);
  }

  .centre {
    grid-area: centre;
    gap: 0.45rem;
    padding-bottom: 0.4rem;
  }

  .panel {
    position: relative;
    gap: 0.65rem;
    padding: 0.2rem 0.55rem 0.5rem;
  }

  .panel[hidden] {
    display: none;
  }

  main:has(.left[hidden]) .centre {
    padding-left: 0.4rem;
  }

  main:has(.right[hidden]) .centre {
    padding-right: 0.4rem;
  }

  .left {
    grid-area: left;
    width: clamp(15.5rem, var(--spare) * 0.44, 19.5rem);
  }

  .right {
    grid-area: right;
    width: clamp(20rem, var(--spare) * 0.56, 23.5rem);
  }
</style>
