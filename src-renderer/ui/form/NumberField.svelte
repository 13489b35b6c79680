<script lang="ts">
  import { typedNumber } from '#shared/edit/typed';
  import Field from './Field.svelte';
  import type { Slot } from './slot';

  interface Props {
    label: string;
    of: Slot<number | string | null>;
    hint?: string;
    /** What an empty field means, where it may be left empty. */
    blank?: string;
  }

  const { label, of, hint, blank }: Props = $props();

  function read(text: string): number | string | null {
    return blank !== undefined && text.trim() === '' ? null : typedNumber(text);
  }

  // What is being typed stays as it is, such as `+1`, for as long as it means the value.
  let typed = $state<string | null>(null);
  const text = $derived(typed !== null && read(typed) === of.value ? typed : `${of.value ?? ''}`);

  function type(next: string): void {
    typed = next;
    of.set(read(next), true);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (step === undefined || typeof of.value === 'string') return;
    event.preventDefault();
    type(String((of.value ?? 0) + step));
  }
</script>

<Field {label} {hint} problems={of.problems}>
  {#snippet children(control)}
    <input
      {...control}
      data-drafted
      autocomplete="off"
      placeholder={blank}
      bind:value={() => text, type}
      onblur={() => (typed = null)}
      {onkeydown}
    />
  {/snippet}
</Field>

<style>
  input::placeholder {
    color: var(--muted);
  }
</style>
