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
  import Fold from './Fold.svelte';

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
        label="Cost to enter"
        of={terrain.at('cost')}
        hint="Of a unit’s Move, in steps of 0.25."
        blank="1"
        optional
      />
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
    {#if workshop.rules.traits.length > 0}
      <Fold
        title="Cost by trait"
        about="Where some units pay more or less"
        inUse={Object.keys(terrain.value.costFor ?? {}).length > 0}
        least={9}
      >
        {#each workshop.choices('traits') as { value, label } (value)}
          <NumberField
            label="Cost for {label}"
            of={terrain.at('costFor').entry(value)}
            blank={String(terrain.value.cost ?? 1)}
            optional
          />
        {/each}
        <p class="muted small full-width">A unit with several of these costs pays the least.</p>
      </Fold>
    {/if}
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
