<script lang="ts">
  import { BLANKS } from '#shared/edit/blanks';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import ListSection from '../ListSection.svelte';
  import NameField from '../NameField.svelte';
  import type { Workshop } from '../workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();
</script>

<ListSection {workshop} list="traits" blanks={[{ item: BLANKS.traits }]}>
  {#snippet children(trait)}
    <Fields least={18}>
      <NameField {workshop} list="traits" of={trait} />
      {const shift = $derived(trait.at('shift'))}
      <NumberField
        label="Phases later"
        hint="In phased turns. Below 0, its units act earlier."
        of={shift.narrowed(shift.value ?? 0)}
      />
      <TextField
        label="Notes"
        of={trait.at('notes')}
        lines={3}
        hint="Give a trait to unit types. Then test it in a modifier or a formula, or close terrain to it."
      />
    </Fields>
  {/snippet}
</ListSection>
