<!-- Which dice of a handful are added up. -->
<script lang="ts">
  import Select from '../../ui/form/Select.svelte';
  import { type Slot, choicesFrom } from '../../ui/form/slot';
  import Formula from './Formula.svelte';
  import type { DraftOf, StepContext } from './stepContext';

  const { context, of }: { context: StepContext; of: Slot<DraftOf<'sum'>> } = $props();

  const ENDS = choicesFrom({ all: 'all the', highest: 'the highest', lowest: 'the lowest' });
  const end = $derived((['highest', 'lowest'] as const).find((one) => one in of.value) ?? 'all');

  function keep(next: typeof end): void {
    const { highest, lowest, ...rest } = of.value;
    of.set(next === 'all' ? rest : { ...rest, [next]: highest ?? lowest ?? 1 });
  }
</script>

<Select
  label="Which dice"
  value={end}
  choices={ENDS}
  problems={end === 'highest' ? of.at('lowest').problems : []}
  onpick={keep}
/>
{#if end !== 'all'}
  <Formula {context} label="How many" of={of.at(end)} />
  <span>of the</span>
{/if}
