<script lang="ts">
  import { type NamedStep, namesBefore, stepScope } from '#shared/combat/procedure/scope';
  import { formulaCompleter } from '#shared/edit/completion';
  import { typedNumber } from '#shared/edit/typed';
  import type { FormulaNames } from '#shared/rules/formulas/inputs';
  import { parseFormula } from '#shared/rules/formulas/parse';
  import type { FormulaSource } from '#shared/rules/schema/values';
  import type { Speech } from '#shared/rules/speech';
  import CompletingField from './CompletingField.svelte';
  import type { Slot } from './slot';

  interface Props {
    label: string;
    of: Slot<FormulaSource | undefined>;
    names: FormulaNames;
    /** For a step's formula: the steps of its procedure, and its own place among them. */
    steps?: readonly NamedStep[];
    at?: number;
    speech?: Speech;
    hint?: string;
    /** What an empty field means, where it may be left empty. */
    blank?: string;
    /** A number is kept as text too. */
    asText?: boolean;
  }

  const {
    label,
    of,
    names,
    steps = [],
    at = 0,
    speech,
    hint,
    blank,
    asText = false,
  }: Props = $props();

  function read(text: string): FormulaSource | undefined {
    if (blank !== undefined && text.trim() === '') return undefined;
    // Only a number that reads back as it was typed is stored as one, so the text never jumps.
    const number = typedNumber(text);
    return !asText && String(number) === text && text.length < 10 ? number : text;
  }

  const { problems, warnings } = $derived(of);
  const text = $derived(String(of.value ?? ''));
</script>

<CompletingField
  {...{ label, hint, text, problems, warnings }}
  placeholder={blank}
  ontype={(typed) => of.set(read(typed), true)}
  complete={formulaCompleter(names, namesBefore(steps, at).numbers, speech)}
  slip={problems.length > 0 ? parseFormula(text, stepScope(names, steps, at)).slip : null}
/>
