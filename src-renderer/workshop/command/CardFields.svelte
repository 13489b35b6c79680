<!-- What the cells of a deck do not say about one card. -->
<script lang="ts">
  import { nameOf } from '#shared/edit/items';
  import type { DeckDraft } from '#shared/edit/rulesetDraft';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import Select from '../../ui/form/Select.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import { type Slot, choicesOf } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';
  import { allUnlessListed, isSameWhose, limitTo, whoseChoices } from './choices';

  interface Props {
    workshop: Workshop;
    deck: Slot<DeckDraft>;
    card: Slot<DeckDraft['cards'][number]>;
  }

  const { workshop, deck, card }: Props = $props();
  const SECTIONS = ['left', 'centre', 'right'] as const;
  const LIMITS = ['side', 'command', 'trait', 'sections', 'units'];

  const owners = $derived([
    { value: {}, label: 'any side' },
    ...whoseChoices(workshop, true, card.value),
  ]);
  const owner = $derived(owners.find(({ value }) => isSameWhose(value, card.value))?.value);

  /** Only in a stage does a card say who acts. */
  const ordersUnits = $derived.by(() => {
    const { sequence } = workshop.rules;
    const { id, hand, cards } = deck.value;
    const isInStage = sequence.kind === 'stages' && sequence.stages.some((one) => one.deck === id);
    return isInStage || hand !== 0 || cards.some((one) => LIMITS.some((field) => field in one));
  });
</script>

<div class="card">
  <Fields title="This card: {nameOf(card.value)}" least={9}>
    {#if ordersUnits}
      <Select
        label="It orders units of"
        value={owner}
        choices={owners}
        problems={card.at('command').problems}
        onpick={(next) => card.update((one) => limitTo(one, next))}
      />
      <ChoiceField
        label="With the trait"
        of={card.at('trait')}
        choices={[{ value: undefined, label: 'Any or none' }, ...workshop.choices('traits')]}
      />
      <NumberField label="At most so many" of={card.at('units')} blank="No limit" optional />
      <TickList
        label="In these thirds of the board, as their side sees it"
        of={allUnlessListed(card.at('sections'), SECTIONS)}
        choices={choicesOf(SECTIONS)}
      />
    {/if}
    <Tick
      label="After it, the deck is reshuffled"
      checked={card.value.reshuffles ?? false}
      ontick={(on) => card.at('reshuffles').set(on || undefined)}
    />
  </Fields>
</div>
