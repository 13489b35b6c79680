<script lang="ts">
  import { typedNumber } from '#shared/edit/typed';
  import ParsedField from './ParsedField.svelte';
  import type { Slot } from './slot';

  interface Props {
    label: string;
    of: Slot<number | string | null>;
    hint?: string;
    /** What an empty field means, where it may be left empty. */
    blank?: string;
  }

  const { label, of, hint, blank }: Props = $props();
  let field: { type: (text: string) => void };

  function read(text: string): number | string | null {
    return blank !== undefined && text.trim() === '' ? null : typedNumber(text);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (step === undefined || typeof of.value === 'string') return;
    event.preventDefault();
    field.type(String((of.value ?? 0) + step));
  }
</script>

<ParsedField
  bind:this={field}
  {label}
  {of}
  {hint}
  {read}
  shown={String(of.value ?? '')}
  placeholder={blank}
  {onkeydown}
/>
