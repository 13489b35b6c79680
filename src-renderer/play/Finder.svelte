<script lang="ts">
  import SideMark from './SideMark.svelte';
  import type { SearchOption } from './search';

  interface Props {
    label: string;
    placeholder: string;
    optionsFor: (text: string) => SearchOption[];
    /** Whether Enter takes the first option before anything is typed. */
    takesFirst: boolean;
    /** Is offered each key pressed while the field is empty, and says whether it took it. */
    onshortcut: (event: KeyboardEvent) => boolean;
  }

  const { label, placeholder, optionsFor, takesFirst, onshortcut }: Props = $props();
  const id = $props.id();

  let text = $state('');
  /** Where the arrow keys have put the highlight. */
  let moved = $state<number | null>(null);
  const at = $derived(moved ?? (takesFirst || text !== '' ? 0 : -1));
  const options = $derived(optionsFor(text));

  function take(option: SearchOption | undefined): void {
    [text, moved] = ['', null];
    option?.take();
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.isComposing) return;
    if (step !== undefined)
      moved = (Math.max(-1, at + step) + options.length) % options.length || 0;
    else if (event.key === 'Enter') {
      if (!event.repeat) take(options[at]);
    } else if (event.key === 'Escape' && text !== '') take(undefined);
    else if (text !== '' || !onshortcut(event)) return;
    event.preventDefault();
  }

  function keepInView(element: HTMLElement): void {
    element.scrollIntoView({ block: 'nearest' });
  }
</script>

<label class="panel-title" for={id}>{label}</label>
<input
  {id}
  role="combobox"
  aria-expanded={options.length > 0}
  aria-controls="{id}-list"
  aria-activedescendant={options[at] && `${id}-${at}`}
  autocomplete="off"
  {placeholder}
  bind:value={text}
  oninput={() => (moved = null)}
  {onkeydown}
  {@attach (input) => input.focus()}
/>
<div
  class="scrolls"
  id="{id}-list"
  role="listbox"
  aria-label="Matches"
  hidden={options.length === 0}
>
  {#each options as option, index (index)}
    <button
      data-once
      tabindex="-1"
      id="{id}-{index}"
      class="quiet list-button"
      role="option"
      aria-selected={index === at}
      onclick={() => take(option)}
      {@attach index === at && keepInView}
    >
      {#if option.side === undefined}<span class="deed" aria-hidden="true">▸</span>{:else}<SideMark
          side={option.side}
        />{/if}
      <span class="name fill">{option.label}</span>
      <small class="muted">{option.detail}</small>
      <kbd aria-hidden="true">Enter</kbd>
    </button>
  {/each}
</div>

<style>
  input {
    padding: 0.55rem 0.7rem;
    font-size: 1.3rem;
  }

  input::placeholder {
    color: var(--muted);
    font-size: 1rem;
  }

  div {
    min-height: 0;
  }

  button {
    display: flex;
    gap: 0.5rem;
    padding: 0.3rem 0.6rem;
    border: 0;
  }

  button[aria-selected='true'] {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  [aria-selected='false'] kbd {
    visibility: hidden;
  }

  .deed {
    width: 0.75em;
    color: var(--accent);
  }

  .name {
    font-size: 1.05rem;
    font-weight: 550;
  }
</style>
