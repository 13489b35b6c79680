<!-- A list, the page of the item that is picked, and any odds beside that. -->
<script lang="ts">
  import { type Snippet, tick } from 'svelte';

  const { children, beside }: { children: Snippet; beside?: Snippet | undefined } = $props();
  let frame: HTMLElement;

  /** So that a new item can be named at once. */
  export async function focusName(): Promise<void> {
    await tick();
    const name = frame.querySelector<HTMLInputElement>('input:not([type="search"])');
    name?.focus();
    name?.select();
  }
</script>

<div bind:this={frame}>
  {@render children()}
  {#if beside}<aside class="stack" aria-label="Odds">{@render beside()}</aside>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / 13.5rem minmax(0, 1fr);
    grid-auto-columns: clamp(24rem, 35vw, 38rem);
    grid-auto-flow: column;
  }

  aside {
    padding: 0.5rem 0.9rem 0.7rem;
    border-left: 1px solid var(--border);
    background: var(--panel);
  }
</style>
