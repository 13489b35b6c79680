<script lang="ts">
  import { type Snippet, tick } from 'svelte';

  interface Props {
    /** Whatever may, by changing, take away the button that has the focus. */
    watched: readonly unknown[];
    children: Snippet;
  }

  const { watched, children }: Props = $props();
  let room: HTMLElement | undefined = $state();

  // Lost focus rests here and not on a square, which would show a mouse user the cursor.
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

<div bind:this={room} role="group" aria-label="The field" tabindex="-1">{@render children()}</div>

<style>
  div {
    flex: 1;
    min-height: 0;
    outline: none;
  }
</style>
