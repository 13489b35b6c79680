<script lang="ts">
  import { SIDES } from '#shared/rules/schema/side';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import { choicesFrom } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { sequence } = $derived(workshop.rules);

  const ROLLS = choicesFrom({
    unit: 'For each unit',
    kind: 'For each type of unit',
    side: 'Once for all its units',
  });
</script>

{#if sequence.kind === 'individual'}
  {const of = $derived(workshop.root.at('sequence').narrowed(sequence))}
  <NumberField label="Faces on the initiative die" hint="Initiative is added." of={of.at('die')} />
  {#each SIDES as side (side)}
    <ChoiceField
      label="The {side === 0 ? 'first' : 'second'} side rolls"
      of={of.at('rollsFor').at(side)}
      choices={ROLLS}
    />
  {/each}
{/if}
