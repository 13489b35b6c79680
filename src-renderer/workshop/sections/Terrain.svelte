<script lang="ts">
  import { BLANKS } from '#shared/edit/blanks';
  import { nameOf } from '#shared/edit/items';
  import { TERRAIN_LOOKS } from '#shared/rules/schema/looks';
  import PictureField from '../../pictures/PictureField.svelte';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import TickField from '../../ui/form/TickField.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import { choicesFrom, choicesOf } from '../../ui/form/slot';
  import ListSection from '../ListSection.svelte';
  import type { Workshop } from '../workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();

  const MOVEMENT = choicesFrom({
    free: 'Moves freely',
    stops: 'Stops on entering',
    closed: 'Cannot enter',
  });

  function likeness({ id, look }: { id: string; look: string }): string | undefined {
    const drawn = workshop.rules.terrain.filter((one) => !one.picture && one.look === look);
    const twin = drawn.some((one) => one.id === id)
      ? drawn.find((one) => one.id !== id)
      : undefined;
    return twin && `On the board it looks just like ${nameOf(twin)}.`;
  }
</script>

<ListSection
  {workshop}
  list="terrain"
  blanks={[{ item: BLANKS.terrain }]}
  detail={({ id }) => (id === workshop.rules.terrain[0]?.id ? 'Every unpainted square' : '')}
>
  {#snippet children(terrain)}
    <Fields least={18}>
      <TextField label="Name" of={terrain.at('name')} />
      <ChoiceField
        label="Drawn as"
        of={terrain.at('look')}
        choices={choicesOf(TERRAIN_LOOKS)}
        hint={likeness(terrain.value)}
      />
    </Fields>
    <PictureField
      label="Picture"
      of={terrain.at('picture')}
      messages={workshop.session.messages}
      fills="square"
    />
    <Fields title="Movement" least={18}>
      <ChoiceField label="A unit" of={terrain.at('movement')} choices={MOVEMENT} />
      <NumberField
        label="Extra steps"
        of={terrain.at('roadBonus')}
        hint="For a move made wholly on such ground."
      />
      <TickList
        label="Closed to units with the trait"
        of={terrain.at('closedTo')}
        choices={workshop.choices('traits')}
        empty="These rules have no traits."
      />
    </Fields>
    <Fields title="Sight and combat" least={18}>
      <NumberField
        label="Cover"
        of={terrain.at('cover')}
        hint="How many times a modifier for cover counts."
      />
      <NumberField label="Height" of={terrain.at('height')} hint="Above 0, it sees over units." />
      <TickField label="Blocks sight" of={terrain.at('blocksSight')} />
    </Fields>
    <TextField label="Notes" of={terrain.at('notes')} lines={3} />
  {/snippet}
</ListSection>
