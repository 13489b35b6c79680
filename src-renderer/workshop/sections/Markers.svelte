<script lang="ts">
  import { BLANKS } from '#shared/edit/blanks';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import { choicesFrom } from '../../ui/form/slot';
  import ListSection from '../ListSection.svelte';
  import NameField from '../NameField.svelte';
  import type { Workshop } from '../workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();

  const CLEARS = choicesFrom({
    rally: 'By a rally',
    activation: 'After its next chance to act',
    turn: 'At the end of the turn',
    never: 'Never',
  });
  const UNIT_ACTIONS = choicesFrom({
    melee: 'Attack in melee',
    shoot: 'Shoot',
    bombard: 'Bombard',
    plan: 'Plan fire',
    rally: 'Rally',
    leave: 'Leave the board',
  });
</script>

<ListSection {workshop} list="markers" blanks={[{ item: BLANKS.markers }]}>
  {#snippet children(marker)}
    <Fields least={18}>
      <NameField
        {workshop}
        list="markers"
        of={marker}
        hint="Type this name in a table to give a unit the marker."
      />
      <TextField label="Symbol" of={marker.at('symbol')} hint="One or two letters, for the base." />
      <ChoiceField label="It clears" of={marker.at('clears')} choices={CLEARS} />
    </Fields>
    <Fields title="While a unit has it" least={18}>
      <NumberField
        label="It moves at most (squares)"
        of={marker.at('moveLimit')}
        blank="No limit"
      />
      <TickList label="It cannot" of={marker.at('forbids')} choices={UNIT_ACTIONS} />
    </Fields>
    <TextField
      label="Notes"
      of={marker.at('notes')}
      lines={3}
      hint="To make it add or take away dice, test it in a modifier."
    />
  {/snippet}
</ListSection>
