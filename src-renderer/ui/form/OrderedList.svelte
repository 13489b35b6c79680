<!-- Numbered cards, such as the steps of a procedure, which can be put in another order. -->
<script lang="ts" generics="T">
  import { type Snippet, tick } from 'svelte';
  import { capitalised } from '#shared/util/words';
  import type { Command, Slot } from './slot';

  interface Props {
    noun: string;
    of: Slot<T[]>;
    /** An item's fields and then its tools, which are given the commands that move it. */
    children: Snippet<[item: Slot<T>, at: number, moves: Command[]]>;
  }

  const { noun, of, children }: Props = $props();
  let list: HTMLElement;
  let dragged = $state<number>();

  /** Makes one edit, and puts the focus in the item that it leaves at `at`. */
  export async function change(at: number, recipe: (all: T[]) => void): Promise<void> {
    of.update(recipe, [at]);
    await tick();
    const item = list.children[Math.min(at, list.children.length - 1)];
    item?.querySelector<HTMLElement>('select, input, textarea')?.focus();
  }

  function move(from: number, to: number): void {
    if (from === to || !of.value[to]) return;
    void change(to, (all) => all.splice(to, 0, ...all.splice(from, 1)));
  }

  function moves(at: number): Command[] {
    return [
      { label: 'Move up', disabled: at === 0, run: () => move(at, at - 1) },
      { label: 'Move down', disabled: at === of.value.length - 1, run: () => move(at, at + 1) },
    ];
  }

  function onkeydown(event: KeyboardEvent, at: number): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!event.altKey || !by) return;
    event.preventDefault();
    move(at, at + by);
  }
</script>

<ol class="plain stack full-width" aria-label="{capitalised(noun)}s" bind:this={list}>
  {#each of.items() as item, at (at)}
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions (keys bubble up from its fields) -->
    <li
      class={['card', { faulty: item.problems.length > 0, dragged: dragged === at }]}
      aria-label="{capitalised(noun)} {at + 1}"
      onkeydown={(event) => onkeydown(event, at)}
      ondragover={(event) => dragged !== undefined && event.preventDefault()}
      ondrop={() => move(dragged ?? at, at)}
    >
      <span
        class="number"
        aria-hidden="true"
        title="Drag to move, or press Alt with ↑ or ↓"
        draggable="true"
        ondragstart={() => (dragged = at)}
        ondragend={() => (dragged = undefined)}
      >
        {at + 1}
      </span>
      {@render children(item, at, moves(at))}
    </li>
  {/each}
</ol>

<style>
  ol {
    gap: 0.35rem;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-items: start;
    padding: 0.45rem 0.3rem 0.45rem 0.5rem;
  }

  .faulty {
    border-color: var(--danger);
  }

  .dragged {
    opacity: 0.5;
  }

  .number {
    width: 1.9rem;
    border-radius: 50%;
    background: var(--raised);
    font-weight: 650;
    line-height: 1.9rem;
    text-align: center;
    cursor: grab;
  }
</style>
