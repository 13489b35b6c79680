<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Alert from '@lucide/svelte/icons/triangle-alert';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    items: readonly { name: string; detail?: string; faulty: boolean }[];
    current: number;
    onpick: (index: number) => void;
    oncopy: () => void;
    ondelete: () => void;
    /** The buttons that add to the list. */
    children: Snippet;
  }

  const { label, items, current, onpick, oncopy, ondelete, children }: Props = $props();
  let list = $state<HTMLElement>();

  $effect(() => list?.children[current]?.scrollIntoView({ block: 'nearest' }));

  function onkeydown(event: KeyboardEvent): void {
    const moves = { ArrowUp: current - 1, ArrowDown: current + 1, Home: 0, End: items.length - 1 };
    const index = new Map(Object.entries(moves)).get(event.key);
    if (event.key === 'Delete') ondelete();
    if (index === undefined || !items[index]) return;
    event.preventDefault();
    onpick(index);
    list?.querySelectorAll('button')[index]?.focus();
  }
</script>

<nav class="stack" aria-label={label}>
  <ul class="plain" bind:this={list}>
    {#each items as { name, detail, faulty }, index (index)}
      <li>
        <button
          class="quiet"
          aria-current={index === current}
          tabindex={index === current ? 0 : -1}
          onclick={() => onpick(index)}
          {onkeydown}
        >
          <span>{name} <small class="muted">{detail}</small></span>
          {#if faulty}<Alert class="error" size="1em" role="img" aria-label="has problems" />{/if}
        </button>
      </li>
    {/each}
  </ul>
  {@render children()}
  <div class="row">
    <button disabled={!items[current]} onclick={oncopy}><Copy size="1em" /> Copy</button>
    <button disabled={!items[current]} onclick={ondelete}><Trash size="1em" /> Delete</button>
  </div>
</nav>

<style>
  nav {
    min-height: 0;
    padding: 0.7rem;
    border-right: 1px solid var(--border);
  }

  ul {
    flex: 1;
    overflow: auto;
  }

  li button {
    justify-content: space-between;
    width: 100%;
    padding: 0.3rem 0.55rem;
    outline-offset: -2px;
    text-align: left;
  }

  li button[aria-current='true'] {
    border-color: var(--border);
    background: var(--panel);
    box-shadow: inset 3px 0 var(--accent);
    font-weight: 600;
  }

  span {
    flex: 1;
    min-width: 0;
  }

  small {
    display: block;
    font-weight: 400;
  }

  .row button {
    flex: 1;
    padding-inline: 0.3rem;
  }
</style>
