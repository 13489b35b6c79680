<script lang="ts">
  import { untrack } from 'svelte';
  import type { Cursor } from './cursor.svelte';

  interface Props {
    cursor: Cursor;
    label: string;
    /** What the cell reads as, which may be tidier than what is being typed. */
    text: string;
    invalid: boolean;
    describedBy: string;
    ontype: (text: string) => void;
    onclear: () => void;
  }

  const { cursor, label, text, invalid, describedBy, ontype, onclear }: Props = $props();
  let typed = $state.raw<{ raw: string; read: string } | null>(null);
  let original = '';
  let leaving = false;

  const shown = $derived(cursor.mode !== 'ready' && typed?.read === text ? typed.raw : text);

  function type(raw: string): void {
    if (cursor.mode === 'ready') {
      original = text;
      cursor.mode = 'typed';
    }
    ontype(raw);
    typed = { raw, read: text };
  }

  function edit(): void {
    if (cursor.mode === 'ready') [original, typed] = [text, null];
    cursor.mode = 'edited';
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const { key, currentTarget: input } = event;
    if (event.isComposing || key === 'Shift' || (leaving && key === 'Tab')) return;
    leaving = key === 'Escape';
    if (key === 'Escape') {
      if (cursor.mode !== 'ready' && text !== original) ontype(original);
      cursor.go(cursor.at);
    } else if (key === 'F2') {
      edit();
      input.setSelectionRange(input.value.length, input.value.length);
    } else if (key === 'Delete' && cursor.mode === 'ready') onclear();
    else if (!cursor.follow(event)) return;
    event.preventDefault();
  }

  /** After one click, typing replaces the cell. A double click edits the text that it holds. */
  function onmousedown(event: MouseEvent & { currentTarget: HTMLInputElement }): void {
    if (cursor.mode === 'edited' || event.button !== 0) return;
    event.preventDefault();
    event.currentTarget.focus();
    if (event.detail === 2) edit();
    else cursor.go(cursor.at);
    event.currentTarget.select();
  }

  /** With all of its text selected, a ready cell is replaced by whatever is typed. */
  function keepSelected(input: HTMLInputElement): void {
    if (cursor.mode !== 'ready' || document.activeElement !== input) return;
    input.value = text;
    untrack(() => input.select());
  }
</script>

<input
  class={cursor.mode}
  data-drafted
  autocomplete="off"
  aria-label={label}
  aria-invalid={invalid}
  aria-describedby={describedBy}
  bind:value={() => shown, type}
  {onkeydown}
  onfocus={({ currentTarget }) => {
    leaving = false;
    cursor.mode = 'ready';
    currentTarget.select();
  }}
  onblur={() => (cursor.mode = 'ready')}
  {onmousedown}
  {@attach keepSelected}
/>

<style>
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    padding: 0 0.55rem;
    border: 0;
    border-radius: 0;
    outline-offset: -2px;
    background: none;
  }

  input:not(:focus) {
    outline: 1px dashed var(--muted);
  }

  .ready {
    caret-color: transparent;
    cursor: cell;
  }

  .ready::selection {
    background: transparent;
  }
</style>
