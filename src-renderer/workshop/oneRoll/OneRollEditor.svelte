<script lang="ts">
  import { PRINTED_SHEET } from '#shared/edit/oneRollSheet';
  import type { TableDraft } from '#shared/edit/rulesetDraft';
  import { ARMOURS } from '#shared/rules/schema/party';
  import SheetEditor from '../../spreadsheet/SheetEditor.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import { type Slot, choicesOf, inWords } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';
  import Shares from './Shares.svelte';

  const { workshop, table }: { workshop: Workshop; table: Slot<TableDraft> } = $props();
</script>

{#if table.value.mechanic === 'oneRoll'}
  {const of = $derived(table.narrowed(table.value))}
  {const power = $derived(of.at('power'))}
  {const ordinary = $derived(of.at('ordinary'))}
  <Shares table={of} />
  <section class="stack">
    <h3 class="eyebrow">Printed rows</h3>
    <p class="muted">At an AP listed here, the row is read in place of the shares.</p>
    <SheetEditor
      label="Table"
      {of}
      sheet={PRINTED_SHEET}
      markers={[]}
      onrefuse={(problems) => workshop.session.messages.report('The block does not fit', problems)}
    />
  </section>
  <Fields title="AP for each attacker, by the target’s armour" least={7.5}>
    {#each ARMOURS as armour (armour)}
      <NumberField label={inWords(armour)} of={power.at('armour').at(armour)} />
    {/each}
  </Fields>
  <Fields title="Other AP" least={7.5}>
    <NumberField label="Average party" hint="An attack." of={power.at('averageParty')} />
    <NumberField label="Advantage" hint="A member." of={power.at('advantage')} />
    <NumberField label="Disadvantage" hint="A member." of={power.at('disadvantage')} />
    <NumberField label="Magic die" hint="Each one cast." of={power.at('magicDie')} />
    <NumberField label="Modifier" hint="A net die." of={power.at('modifier')} />
  </Fields>
  <Fields title="Placing damage" least={14}>
    <NumberField label="Tax" hint="Lost when damage rolls on after a kill." of={of.at('tax')} />
    <NumberField
      label="Protection"
      hint="Holds up to this many times full HP."
      of={of.at('protection').at('times')}
    />
    <TickList
      label="Counts as heavy armour"
      of={of.at('protection').at('heavyArmour')}
      choices={choicesOf(ARMOURS)}
    />
  </Fields>
  <Fields title="A unit with no members" least={14}>
    <NumberField label="HP for each SP" of={of.at('hpPerSp')} />
    <NumberField label="AP for each point of combat value" of={power.at('combatValue')} />
  </Fields>
  <Fields title="Ordinary combat, for comparison only" least={7.5}>
    {#each ARMOURS as armour (armour)}
      <NumberField label="{inWords(armour)} AC" of={ordinary.at('armourClass').at(armour)} />
    {/each}
    <NumberField label="Die to hit" of={ordinary.at('die')} />
    <div><TextField label="Damage of a magic die" of={ordinary.at('spell')} /></div>
  </Fields>
{/if}

<style>
  div {
    grid-column: span 2;
  }

  h3 {
    padding-bottom: 0.2rem;
    border-bottom: 1px solid var(--border);
  }
</style>
