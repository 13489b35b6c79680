<script lang="ts">
  import { columnScale } from '#shared/combat/lookup/columns';
  import type { TableDraft } from '#shared/edit/rulesetDraft';
  import { LEGEND_SHEET, LOOKUP_SHEET } from '#shared/edit/tableSheets';
  import { SHOTS } from '#shared/rules/schema/effect';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import { type Slot, choicesOf } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';
  import MissingCodes from './MissingCodes.svelte';
  import TableSheet from './TableSheet.svelte';

  const { workshop, table }: { workshop: Workshop; table: Slot<TableDraft> } = $props();
  const { plannedFire } = $derived(workshop.rules);
  const landsFire = $derived(
    [plannedFire?.fallOfShot, plannedFire?.deviation].includes(table.value.id),
  );

  const SCALES = {
    ratio: 'The ratio of the attack value to Morale picks the column.',
    difference: 'The attack value less Morale picks the column.',
    hand: 'Head columns with ratios (2:1), percentages (150%) or differences (+2) for a fight to pick one.',
  };
</script>

{#if table.value.mechanic === 'lookup'}
  {const of = $derived(table.narrowed(table.value))}
  {const { columns, legend } = $derived(of.value)}
  <div>
    <TextField label="Dice" of={of.at('dice')} />
    <p class="muted">
      The roll and its modifiers pick the row.
      {SCALES[columnScale({ ...of.value, rows: [], legend: [], columns }).by]}
    </p>
  </div>
  <TableSheet
    {workshop}
    label="Table"
    {of}
    sheet={LOOKUP_SHEET}
    codes={legend.map(({ code }) => code)}
  />
  <section class="stack">
    <h3 class="eyebrow">Legend</h3>
    <p class="muted">
      A cell may hold a code from here, effects in words, or a pair for attacker and defender such
      as
      <em>1 SP / Retire</em>.
    </p>
    <MissingCodes {of} markers={workshop.rules.markers} />
    <TableSheet {workshop} label="Legend" {of} sheet={LEGEND_SHEET} />
  </section>
  {#if landsFire || legend.some(({ shot }) => shot)}
    <Fields title="Where each code brings planned fire down">
      {#each of.at('legend').items() as entry, index (index)}
        <ChoiceField
          label={entry.value.code || `Code ${index + 1}`}
          of={entry.at('shot')}
          choices={[{ value: undefined, label: 'Does not say' }, ...choicesOf(SHOTS)]}
        />
      {/each}
    </Fields>
  {/if}
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 13rem 1fr;
    gap: 0.8rem;
  }

  div p {
    margin-top: 1.2rem;
  }
</style>
