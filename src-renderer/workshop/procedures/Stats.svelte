<script lang="ts">
  import { BLANKS } from '#shared/edit/blanks';
  import { nameOf } from '#shared/edit/items';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import ListSection from '../ListSection.svelte';
  import NameField from '../NameField.svelte';
  import type { Workshop } from '../workshop.svelte';
  import { howToRead } from './spelling';

  const { workshop }: { workshop: Workshop } = $props();
</script>

<ListSection
  {workshop}
  list="stats"
  blanks={[{ item: BLANKS.stats }]}
  detail={(stat) => `Usually ${stat.default}`}
>
  {#snippet children(stat)}
    {const { id, default: usual } = $derived(stat.value)}
    <Fields least={18}>
      <NameField {workshop} list="stats" of={stat} hint={howToRead(workshop.rules, 'stat', id)} />
      <NumberField
        label="Default"
        of={stat.at('default')}
        hint="For a unit type that has no value of its own."
      />
      <TextField label="Notes" of={stat.at('notes')} lines={2} />
    </Fields>
    <Fields title="For each unit type" least={9}>
      {#each workshop.root.at('unitTypes').items() as type (type.value.id)}
        {const own = $derived(type.at('stats').entry(id))}
        <NumberField label={nameOf(type.value)} of={own} blank={String(usual)} optional />
      {/each}
    </Fields>
  {/snippet}
  {#snippet intro()}
    <p>
      A stat is a value that every unit has, such as Armour. Procedures read it, and modifiers can
      change it for one fight.
    </p>
  {/snippet}
</ListSection>
