<script lang="ts">
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import type { Workshop } from '../workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { sequence } = $derived(workshop.rules);
  const MOST_CARDS = 12;
</script>

{#if sequence.kind === 'cards'}
  {const of = $derived(workshop.root.at('sequence').narrowed(sequence))}
  {const spread = $derived(of.at('spread'))}
  <NumberField
    label="The middle card activates (%)"
    hint="Of a side’s starting units, rounded up."
    of={of.at('armyPercent')}
  />
  <NumberField label="Jokers" hint="A joker ends the turn." of={of.at('jokers')} />
  <div class="stack full-width">
    <p class="muted">Each side’s cards, as so many units more or fewer than the middle card:</p>
    <Fields least={7.5}>
      {#each spread.items() as card, index (index)}
        <NumberField label="Card {index + 1}" of={card} />
      {/each}
      <NumberField label="Copies of each" of={of.at('copies')} />
    </Fields>
    <div class="row">
      <button
        disabled={spread.value.length >= MOST_CARDS}
        onclick={() => spread.update((cards) => cards.push(0))}
      >
        Add card
      </button>
      <button
        disabled={spread.value.length <= 1}
        onclick={() => spread.update((cards) => cards.pop())}
      >
        Delete last card
      </button>
    </div>
  </div>
{/if}
