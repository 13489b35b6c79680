<!-- A line of text that offers to complete what is being typed, and underlines a slip in it. -->
<script lang="ts">
  import Chevron from '@lucide/svelte/icons/chevron-down';
  import { tick } from 'svelte';
  import type { Completer, Completion } from '#shared/edit/completion';
  import type { Offer } from '#shared/edit/effectOffers';
  import type { Stretch } from '#shared/rules/formulas/parse';
  import type { Problem } from '#shared/util/result';
  import Field from './Field.svelte';
  import OfferList from './OfferList.svelte';

  interface Props {
    label: string;
    text: string;
    ontype: (text: string) => void;
    complete: Completer;
    slip: Stretch | null | undefined;
    problems: readonly Problem[];
    warnings: readonly Problem[];
    hint?: string;
    placeholder?: string;
  }

  const { text, ontype, complete, slip, placeholder, ...field }: Props = $props();
  const id = $props.id();
  let box = $state<HTMLTextAreaElement>();
  let completion = $state.raw<Completion | null>(null);
  let active = $state(0);

  function offer(all: boolean): void {
    const found = box && complete(box.value, box.selectionStart, all);
    completion = found?.offers.length ? found : null;
    active = 0;
  }

  function type(typed: string): void {
    ontype(typed.replace(/[\r\n]+/g, ' '));
    offer(false);
  }

  async function take({ text: words }: Offer): Promise<void> {
    if (!completion) return;
    const { from, to } = completion;
    completion = null;
    ontype(text.slice(0, from) + words + text.slice(to));
    await tick();
    box?.setSelectionRange(from + words.length, from + words.length);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, altKey, shiftKey, isComposing } = event;
    if (isComposing || altKey) return;
    const offers = completion?.offers ?? [];
    const chosen = offers[active];
    const step = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (!chosen) {
      if (key === 'ArrowDown') offer(true);
      else if (key !== 'Enter') return;
    } else if (step) active = (active + step + offers.length) % offers.length;
    else if (key === 'Enter' || (key === 'Tab' && !shiftKey)) void take(chosen);
    else {
      completion = null;
      if (key !== 'Escape') return;
    }
    event.preventDefault();
  }

  function toggle(event: MouseEvent): void {
    event.preventDefault();
    if (document.activeElement !== box) box?.setSelectionRange(text.length, text.length);
    box?.focus();
    if (completion) completion = null;
    else offer(true);
  }
</script>

<Field {...field}>
  {#snippet children(control)}
    <div class="frame">
      <!-- An unseen copy of the text gives the box its size, and carries the underline. -->
      <!-- prettier-ignore -->
      <div class="copy" aria-hidden="true">{#if slip}{text.slice(0, slip.from)}<mark>{text.slice(slip.from, slip.to)}</mark>{text.slice(slip.to)}{:else}{text || placeholder}{/if}&ZeroWidthSpace;</div>
      <textarea
        bind:this={box}
        {...control}
        class="muted-placeholder"
        data-drafted
        rows="1"
        spellcheck="false"
        autocapitalize="off"
        aria-autocomplete="list"
        aria-controls={completion && id}
        aria-activedescendant={completion && `${id}-${active}`}
        {placeholder}
        bind:value={() => text, type}
        {onkeydown}
        onmousedown={() => (completion = null)}
        onblur={() => (completion = null)}></textarea>
      <button
        class="quiet"
        tabindex="-1"
        aria-hidden="true"
        title="Choose from a list (↓)"
        onmousedown={toggle}
      >
        <Chevron size="0.9em" />
      </button>
      {#if completion && box}
        <OfferList {id} anchor={box} offers={completion.offers} {active} onpick={take} />
      {/if}
    </div>
  {/snippet}
</Field>

<style>
  .frame {
    position: relative;
    min-width: 2.9rem;
    max-width: 100%;
    border-radius: 6px;
    background: var(--input);
  }

  .copy,
  textarea {
    padding: var(--field-padding, 0.36rem 0.5rem);
    padding-right: 1.3rem;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  .copy {
    border: 1px solid transparent;
    color: transparent;
  }

  mark {
    background: color-mix(in srgb, var(--danger) 18%, transparent);
    color: inherit;
    text-decoration: underline wavy var(--danger);
  }

  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    background: none;
    resize: none;
  }

  button {
    position: absolute;
    inset: 1px 1px 1px auto;
    padding: 0 0.1rem;
    color: var(--muted);
  }
</style>
