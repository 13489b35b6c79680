<script lang="ts">
  import { chooseSequence } from '#shared/edit/sequences';
  import { shippedCharts } from '#shared/files/shipped';
  import { SEQUENCE_NAMES, type SequenceKind } from '#shared/rules/schema/sequence';
  import { SIDES } from '#shared/rules/schema/side';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import Select from '../../ui/form/Select.svelte';
  import TickField from '../../ui/form/TickField.svelte';
  import { choicesFrom } from '../../ui/form/slot';
  import Stages from '../command/Stages.svelte';
  import type { Workshop } from '../workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { sequence, charts } = $derived(workshop.rules);
  const slot = $derived(workshop.root.at('sequence'));

  const SUMMARIES: Record<SequenceKind, string> = {
    side: 'One side activates every unit, then the other does.',
    individual: 'Units act one by one, highest roll first.',
    phased: 'In each phase units declare, then all act at once.',
    cards: 'Each card activates some units of one side.',
    stages: 'You list who acts, and what they may do, stage by stage.',
  };
  const ROLLS = choicesFrom({
    unit: 'For each unit',
    kind: 'For each type of unit',
    side: 'Once for all its units',
  });
  const MOST_CARDS = 12;
</script>

<Select
  label="Units act"
  hint={SUMMARIES[sequence.kind]}
  value={sequence.kind}
  choices={choicesFrom(SEQUENCE_NAMES)}
  onpick={(kind) =>
    workshop.edit(slot.path, (draft) => chooseSequence(draft, kind, shippedCharts()))}
/>
{#if sequence.kind === 'side' || sequence.kind === 'stages'}
  <TickField
    label="Roll for initiative every turn"
    hint="Otherwise the sides roll once, and the winner goes first all battle."
    of={slot.narrowed(sequence).at('rollEveryTurn')}
  />
  {#if sequence.kind === 'stages'}<Stages
      {workshop}
      stages={slot.narrowed(sequence).at('stages')}
    />{/if}
{:else if sequence.kind === 'individual'}
  {const of = $derived(slot.narrowed(sequence))}
  <NumberField label="Faces on the initiative die" hint="Initiative is added." of={of.at('die')} />
  {#each SIDES as side (side)}
    <ChoiceField
      label="The {side === 0 ? 'first' : 'second'} side rolls"
      of={of.at('rollsFor').at(side)}
      choices={ROLLS}
    />
  {/each}
{:else if sequence.kind === 'phased'}
  {const index = $derived(charts.findIndex(({ id }) => id === sequence.chart))}
  <ChoiceField
    label="Chart"
    hint="Says in which phases each Initiative acts."
    of={slot.narrowed(sequence).at('chart')}
    choices={workshop.choices('charts')}
  />
  <p class="edit">
    <button onclick={() => workshop.reveal(['charts', Math.max(0, index)])}>Edit the chart</button>
  </p>
{:else if sequence.kind === 'cards'}
  {const of = $derived(slot.narrowed(sequence))}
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

<style>
  .edit {
    margin-top: 1.46rem;
  }
</style>
