<!-- A surface on which a picture is adjusted by hand or by keys. -->
<script lang="ts">
  import { type Snippet, onMount } from 'svelte';
  import type { Box } from '#shared/art/shapes';
  import { type Gestures, adjustedBy } from './gestures';

  interface Props {
    label: string;
    /** How to work it. */
    hint: string;
    view: Box;
    gestures: Gestures;
    children: Snippet;
  }

  const { label, hint, view, gestures, children }: Props = $props();
  const id = $props.id();
  let surface: HTMLElement;

  // After the dialog has put the focus on its main button, so that the arrows work at once.
  onMount(() => queueMicrotask(() => surface.focus()));
</script>

<div class="stack easel">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="fill surface"
    role="application"
    aria-label={label}
    aria-describedby={id}
    tabindex="0"
    bind:this={surface}
    {@attach adjustedBy(gestures)}
  >
    <svg viewBox="{view.x} {view.y} {view.width} {view.height}" aria-hidden="true">
      {@render children()}
    </svg>
  </div>
  <p class="muted small" {id}>{hint}</p>
</div>

<style>
  .easel {
    height: 100%;
  }

  .surface {
    position: relative;
    border-radius: var(--radius);
    background: var(--well);
    cursor: move;
    touch-action: none;
    user-select: none;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
</style>
