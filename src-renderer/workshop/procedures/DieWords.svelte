<!-- Which die a step rolls. -->
<script lang="ts">
  import { namedDieFor } from '#shared/combat/procedure/faces';
  import type { FormulaSource } from '#shared/rules/schema/values';
  import Select from '../../ui/form/Select.svelte';
  import type { Choice, Slot } from '../../ui/form/slot';
  import Formula from './Formula.svelte';
  import type { StepContext } from './stepContext';

  const { context, of }: { context: StepContext; of: Slot<FormulaSource | undefined> } = $props();
  const { rules } = $derived(context.workshop);

  const COMMON = [3, 4, 6, 8, 10, 12, 20, 100];
  /** No die has this id. */
  const OTHER = '?';

  const choices: Choice<FormulaSource | undefined>[] = $derived([
    { value: undefined, label: `dice (d${rules.die})` },
    ...context.workshop.choices('dice'),
    ...COMMON.map((faces) => ({ value: faces, label: `d${faces}` })),
    { value: OTHER, label: 'dice with' },
  ]);

  const chosen = $derived.by(() => {
    const { value } = of;
    if (typeof value === 'string') return namedDieFor(value, rules)?.id ?? OTHER;
    return value === undefined || COMMON.includes(value) ? value : OTHER;
  });
</script>

<Select
  label="Die"
  value={chosen}
  {choices}
  problems={chosen === OTHER ? [] : of.problems}
  onpick={(die) => of.set(die === OTHER ? String(rules.die) : die)}
/>
{#if chosen === OTHER}
  <!-- As a number, the 10 on the way to 100 would pick the d10, and this field would go. -->
  <Formula {context} label="Number of faces" {of} asText />
  <span>faces</span>
{/if}
