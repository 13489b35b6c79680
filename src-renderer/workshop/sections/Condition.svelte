<script lang="ts">
  import { blankCondition } from '#shared/edit/blanks';
  import { ARCS } from '#shared/grid/facing';
  import { ATTACKS, type Condition } from '#shared/rules/schema/modifier';
  import { NEIGHBOUR_COUNTS, type NeighbourCount } from '#shared/rules/schema/values';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import FormulaField from '../../ui/form/FormulaField.svelte';
  import RemoveButton from '../../ui/form/RemoveButton.svelte';
  import Select from '../../ui/form/Select.svelte';
  import TickField from '../../ui/form/TickField.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import { type Slot, choicesFrom, choicesOf } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';

  interface Props {
    workshop: Workshop;
    condition: Slot<Condition>;
    number: number;
  }

  const { workshop, condition, number }: Props = $props();
  const { value } = $derived(condition);

  const TESTS = choicesFrom<Condition['test']>({
    attack: 'The kind of attack',
    aspect: 'Is attacked in an arc',
    terrain: 'Stands in terrain',
    cover: 'Has cover (each point)',
    higherGround: 'Is on higher ground',
    marker: 'Has a marker',
    trait: 'Has a trait',
    friendAdjacent: 'Is beside a friend with a trait',
    moved: 'Has moved',
    technology: 'Leads in technology (each level)',
    observed: 'The plotted square is seen',
    rangedIn: 'The gun hit there last turn',
    neighbours: 'Has neighbours (each one)',
    formula: 'A formula holds',
    byHand: 'The players tick it by hand',
  });
  const COUNTS = choicesFrom(NEIGHBOUR_COUNTS);
  const COUNT_HINTS: Record<NeighbourCount, string> = {
    friendsBeside: 'Adjacent, but not directly ahead or behind. With no facing, all adjacent.',
    friendsBehind: 'In the square directly behind.',
    friendsWith: 'A commander that has joined it is not counted.',
    enemiesAdjacent: 'All that are adjacent, whichever way they face.',
  };
  const WHO = choicesFrom({ self: 'The unit that it applies to', enemy: 'Its opponent' });
</script>

<div class="card" role="group" aria-label="Condition {number}">
  <Fields least={16}>
    <Select
      label="Test"
      value={value.test}
      choices={TESTS}
      onpick={(test) => condition.set(blankCondition(test, workshop.rules))}
    />
    {#if 'who' in value}
      <ChoiceField label="Of" of={condition.narrowed(value).at('who')} choices={WHO} />
    {/if}
    {#if 'kinds' in value}
      {const of = $derived(condition.narrowed(value).at('kinds'))}
      <TickList label="Any of" {of} choices={choicesOf(ATTACKS)} />
    {:else if 'arcs' in value}
      {const of = $derived(condition.narrowed(value).at('arcs'))}
      <TickList label="Any of" {of} choices={choicesOf(ARCS)} />
    {:else if 'terrain' in value}
      {const of = $derived(condition.narrowed(value).at('terrain'))}
      <ChoiceField label="Terrain" {of} choices={workshop.choices('terrain')} />
    {:else if 'marker' in value}
      {const of = $derived(condition.narrowed(value).at('marker'))}
      <ChoiceField label="Marker" {of} choices={workshop.choices('markers')} />
    {:else if 'trait' in value}
      {const of = $derived(condition.narrowed(value).at('trait'))}
      <ChoiceField label="Trait" {of} choices={workshop.choices('traits')} />
    {:else if 'count' in value}
      {const of = $derived(condition.narrowed(value).at('count'))}
      <ChoiceField label="Counting" {of} choices={COUNTS} hint={COUNT_HINTS[value.count]} />
    {:else if 'formula' in value}
      <FormulaField
        label="Formula"
        of={condition.narrowed(value).at('formula')}
        names={workshop.rules}
        hint="It reads each value before any modifier."
      />
    {/if}
    <TickField label="Only when this is not so" of={condition.at('not')} />
  </Fields>
  <RemoveButton label="Delete condition {number}" onclick={() => condition.remove()} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
  }
</style>
