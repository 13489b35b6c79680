<script lang="ts">
  import { BLANKS } from '#shared/edit/blanks';
  import { nameOf } from '#shared/edit/items';
  import type { Counter } from '#shared/rules/schema/values';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import { choicesFrom } from '../../ui/form/slot';
  import ListSection from '../ListSection.svelte';
  import NameField from '../NameField.svelte';
  import type { Workshop } from '../workshop.svelte';
  import { howToRead } from './spelling';

  const { workshop }: { workshop: Workshop } = $props();

  const OWNERS: Record<Counter['of'], string> = {
    unit: 'Each unit',
    command: 'Each command',
    side: 'Each side',
    game: 'The whole game',
  };
</script>

<ListSection
  {workshop}
  list="counters"
  blanks={[{ item: BLANKS.counters }]}
  detail={({ of }) => OWNERS[of]}
>
  {#snippet children(counter)}
    {const { id, of } = $derived(counter.value)}
    <Fields least={18}>
      <NameField
        {workshop}
        list="counters"
        of={counter}
        hint={howToRead(workshop.rules, 'counter', id, of)}
      />
      <ChoiceField label="Kept for" of={counter.at('of')} choices={choicesFrom(OWNERS)} />
      <NumberField
        label="Starts at"
        of={counter.at('start')}
        hint={of === 'unit' ? 'A unit type may start with its own.' : undefined}
      />
      <Tick
        label="It goes back to its start each turn"
        checked={counter.value.resets ?? false}
        ontick={(on) => counter.at('resets').set(on || undefined)}
      />
      <TextField
        label="Notes"
        of={counter.at('notes')}
        lines={2}
        hint="Change it with an effect such as {nameOf(counter.value)} −1. It never falls below 0."
      />
    </Fields>
  {/snippet}
  {#snippet intro()}
    <p>A counter is a number that effects change during a battle, such as ammunition or fatigue.</p>
  {/snippet}
</ListSection>
