<script lang="ts">
  import { type Snippet, tick } from 'svelte';

  interface Props {
    /** When any of these changes, the button that has the focus may be removed or disabled. */
    watched: readonly unknown[];
    children: Snippet;
  }

  const { watched, children }: Props = $props();
  let room: HTMLElement | undefined = $state();

  // When the focused button goes, the focus comes here. On a square it would show the key cursor.
  $effect(() => {
    void watched;
    void tick().then(() => {
      if (document.activeElement?.matches('body, :disabled')) room?.focus({ preventScroll: true });
    });
  });

  function onkeydown({ target, key, shiftKey }: KeyboardEvent): void {
    if (target !== room || shiftKey || !key.startsWith('Arrow')) return;
    room.querySelector<HTMLElement>('[role="grid"]')?.focus({ preventScroll: true });
  }
</script>

<svelte:window {onkeydown} />

<div class="fill" bind:this={room} role="group" aria-label="The field" tabindex="-1">
  {@render children()}
</div>

<style>
  div {
    outline: none;
  }
</style>
