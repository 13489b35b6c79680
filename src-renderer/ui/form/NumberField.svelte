<script lang="ts">
  import { typedAmount } from '#shared/edit/typed';
  import ParsedField from './ParsedField.svelte';
  import type { Slot } from './slot';

  interface Props {
    label: string;
    of: Slot<number | string | null | undefined>;
    hint?: string;
    /** What an empty field means, where it may be left empty. */
    blank?: string;
    /** Emptying it takes the field away, where it would otherwise hold `null`. */
    optional?: boolean;
  }

  const { label, of, hint, blank, optional = false }: Props = $props();
  let field: { type: (text: string) => void };

  function read(text: string): number | string | null | undefined {
    if (blank === undefined || text.trim() !== '') return typedAmount(text);
    return optional ? undefined : null;
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (step === undefined || typeof of.value === 'string') return;
    event.preventDefault();
    field.type(String((of.value ?? (Number(blank) || 0)) + step));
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
