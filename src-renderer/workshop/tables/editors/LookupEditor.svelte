<script lang="ts" module>
  import { columnScale } from '#shared/combat/lookup/columns';
  import { BLANK_LOOKUP, LEGEND_SHEET, LOOKUP_SHEET, missingCodes } from '#shared/edit/tableSheets';
  import { SHOTS } from '#shared/rules/schema/effect';
  import { LIMITS } from '#shared/util/limits';
  import { counted, listed } from '#shared/util/words';
  import ChoiceField from '../../../ui/form/ChoiceField.svelte';
  import Fields from '../../../ui/form/Fields.svelte';
  import TextField from '../../../ui/form/TextField.svelte';
  import Tick from '../../../ui/form/Tick.svelte';
  import { choicesOf } from '../../../ui/form/slot';
  import TableSheet from '../TableSheet.svelte';
  import { type EditorProps, type EditorSetup, FIGHT_PANELS } from '../setup';

  export const lookupSetup: EditorSetup = { blank: BLANK_LOOKUP, panels: FIGHT_PANELS };
</script>

<script lang="ts">
  const { workshop, of }: EditorProps<'lookup'> = $props();
  const { plannedFire } = $derived(workshop.rules);
  const landsFire = $derived(
    [plannedFire?.fallOfShot, plannedFire?.deviation].includes(of.value.id),
  );

  const SCALES = {
    ratio: 'The ratio of the attack value to Morale picks the column.',
    difference: 'The attack value less Morale picks the column.',
    hand: 'Head columns with ratios (2:1), percentages (150%) or differences (+2) for a fight to pick one.',
  };
  const { columns, legend } = $derived(of.value);

  const NAMED = 12;
  const room = $derived(Math.max(0, LIMITS.tableRows - legend.length));
  const missing = $derived(missingCodes(of.value, workshop.rules).slice(0, room));
  const names = $derived(
    missing.length > NAMED
      ? [...missing.slice(0, NAMED), `${missing.length - NAMED} more`]
      : missing,
  );

  function addMissing(): void {
    const entries = missing.map((code) => ({ code, attacker: [], defender: [] }));
    of.update(({ legend }) => legend.push(...entries), ['legend']);
  }
</script>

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
<Tick
  label="Cumulative"
  hint="A row also gives the results of every row with lower totals."
  checked={of.value.cumulative ?? false}
  ontick={(on) => of.at('cumulative').set(on || undefined)}
/>
<section class="stack">
  <h3 class="eyebrow">Legend</h3>
  <p class="muted">
    A cell may hold a code from here, effects in words, or a pair for attacker and defender such as
    <em>1 SP / Retire</em>.
  </p>
  {#if missing.length > 0}
    <p class="row wrap">
      <span>The legend lacks {listed(names)}.</span>
      <button onclick={addMissing}>Add {counted(missing.length, 'code')} to the legend</button>
    </p>
  {/if}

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
