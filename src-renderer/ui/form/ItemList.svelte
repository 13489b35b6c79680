<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Alert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import { quoted, unaccented } from '#shared/util/words';
  import { grouped } from './slot';

  interface Props {
    label: string;
    items: readonly { name: string; detail?: string; group?: string; faulty: boolean }[];
    current: number;
    onpick: (index: number) => void;
    oncopy: () => void;
    ondelete: () => void;
    /** The item on show must stay. */
    isKept?: boolean;
    /** The buttons that add to the list. */
    children: Snippet;
  }

  const {
    label,
    items,
    current,
    onpick,
    oncopy,
    ondelete,
    isKept = false,
    children,
  }: Props = $props();
  const LONG_LIST = 20;
  let list = $state<HTMLElement>();
  // The search is cleared when the list grows or shrinks, so that it never hides what was just
  // added.
  const count = $derived(items.length);
  let search = $derived({ count, text: '' });

  const groups = $derived.by(() => {
    const wanted = unaccented(search.text);
    const found = [...items.entries()].filter(([, { name, detail = '', group = '' }]) =>
      unaccented(`${name} ${detail} ${group}`).includes(wanted),
    );
    return grouped(found);
  });
  const shown = $derived(groups.flatMap(({ members }) => members.map(([index]) => index)));
  const place = $derived(shown.indexOf(current));

  const buttonAt = (at: number): HTMLElement | undefined => list?.querySelectorAll('button')[at];

  $effect(() => buttonAt(place)?.scrollIntoView({ block: 'nearest' }));

  function go(event: KeyboardEvent, to: number): void {
    const index = shown[to];
    if (index === undefined) return;
    event.preventDefault();
    onpick(index);
    buttonAt(to)?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const moves = { ArrowUp: place - 1, ArrowDown: place + 1, Home: 0, End: shown.length - 1 };
    if (event.key === 'Delete' && place >= 0 && !isKept) ondelete();
    go(event, new Map(Object.entries(moves)).get(event.key) ?? -1);
  }
</script>

<nav class="stack" aria-label={label}>
  {#if count > LONG_LIST}
    <input
      type="search"
      aria-label="Find in {label}"
      placeholder="Find"
      bind:value={() => search.text, (text) => (search = { count, text })}
      onkeydown={(event) => ['Enter', 'ArrowDown'].includes(event.key) && go(event, 0)}
    />
  {/if}
  <div class="fill scrolls" bind:this={list}>
    {#each groups as { title, members } (title)}
      {#if title}<h3 class="eyebrow">{title}</h3>{/if}
      <ul class="plain">
        {#each members as [index, { name, detail, faulty }] (index)}
          <li>
            <button
              class="quiet list-button"
              aria-current={index === current}
              tabindex={index === shown[Math.max(0, place)] ? 0 : -1}
              onclick={() => onpick(index)}
              {onkeydown}
            >
              <span class="fill">{name} <small class="muted">{detail}</small></span>
              {#if faulty}<Alert
                  class="error"
                  size="1em"
                  role="img"
                  aria-label="has problems"
                />{/if}
            </button>
          </li>
        {/each}
      </ul>
    {:else}
      {#if search.text}<p class="muted">Nothing matches {quoted(search.text)}.</p>{/if}
    {/each}
  </div>
  {@render children()}
  <div class="row">
    <button data-once disabled={!items[current]} onclick={oncopy}><Copy size="1em" /> Copy</button>
    <button data-once disabled={!items[current] || isKept} onclick={ondelete}>
      <Trash size="1em" /> Delete
    </button>
  </div>
</nav>

<style>
  nav {
    min-height: 0;
    padding: 0.7rem;
    border-right: 1px solid var(--border);
  }

  h3 {
    padding: 0.2rem 0.55rem;
  }

  ul + h3 {
    margin-top: 0.6rem;
  }

  li button {
    padding: 0.3rem 0.55rem;
    outline-offset: -2px;
  }

  li button[aria-current='true'] {
    border-color: var(--border);
    background: var(--panel);
    box-shadow: inset 3px 0 var(--accent);
    font-weight: 600;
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
