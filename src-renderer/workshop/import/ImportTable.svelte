<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { distinct } from '#shared/edit/items';
  import { type TableDraft, settleEffects } from '#shared/edit/rulesetDraft';
  import { SHEET_KINDS } from '#shared/import/tables/kinds';
  import type { LayoutId } from '#shared/import/tables/layoutIds';
  import { capitalised, listed } from '#shared/util/words';
  import Cells from '../../import/Cells.svelte';
  import ImportFrame from '../../import/ImportFrame.svelte';
  import Problems from '../../ui/Problems.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import Select from '../../ui/form/Select.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import type { Workshop } from '../workshop.svelte';
  import LayoutChoices from './LayoutChoices.svelte';
  import ReadingFields from './ReadingFields.svelte';
  import { Importing } from './importing.svelte';
  import { type Written, cellsFound, legendsFound } from './preview';

  const { workshop }: { workshop: Workshop } = $props();
  const { tables } = $derived(workshop.rules);
  const current = $derived(workshop.part === 'tables' ? workshop.picked('tables') : -1);

  const importing = untrack(() => new Importing(workshop.rules));
  const { search, candidates, chosen, found, reading, strange, names, read } = $derived(importing);
  const table = $derived(read?.ok ? read.value.table : null);
  const [cellsRead, legendRead] = $derived(
    table ? SHEET_KINDS[table.mechanic].write(table, names).grids : [],
  );
  const legends = $derived(
    found && chosen && reading && SHEET_KINDS[reading.mechanic].hasLegend
      ? legendsFound(found, chosen)
      : [],
  );

  const problems = $derived([search, read].flatMap((one) => (one && !one.ok ? one.problems : [])));
  const warnings = $derived([
    ...(importing.workbook?.warnings ?? []),
    ...(read?.ok ? read.value.warnings : []),
  ]);

  /** The table and its markers are one step to undo. */
  function put(imported: TableDraft, at: number): void {
    const { added } = importing;
    const names = added.map(({ name }) => name);
    workshop.edit(['tables', at], (rules) => {
      rules.markers.push(...added);
      rules.tables[at] = structuredClone(imported);
      settleEffects(rules);
    });
    workshop.reveal(['tables', at]);
    workshop.importing = null;
    if (names.length === 0) return;
    workshop.session.messages.say(`Added ${listed(names)}. Give the rules for each under Markers.`);
  }

  /** The button that was pressed goes with the question, so the keyboard needs somewhere to be. */
  async function settle(layout: LayoutId): Promise<void> {
    const dialog = document.activeElement?.closest('dialog');
    importing.layOut(layout);
    await tick();
    dialog?.querySelector('select')?.focus();
  }

  function add(): void {
    if (table) put(distinct(table, tables), tables.length);
  }

  function replace(old: TableDraft): void {
    const next = importing.replacing(old);
    if (next) put(next, current);
  }
</script>

{#snippet mendable(label: string, { rows, mendAt }: Written)}
  <Cells {label} {rows} onmend={(row, column, text) => importing.mend(mendAt(row, column, text))} />
{/snippet}

<ImportFrame
  title="Import a table"
  source={workshop.importing ?? { content: '' }}
  onsource={(source) => (workshop.importing = source)}
  onclose={() => (workshop.importing = null)}
  bind:workbook={importing.workbook}
>
  <Fields least={11}>
    {#if candidates.length > 1}
      <Select
        label="Which table"
        hint="There are {candidates.length}. Import one at a time."
        value={importing.place}
        choices={candidates.map(({ sheet, name }, value) => ({
          value,
          label: [...new Set([sheet, name])].filter(Boolean).join(': '),
        }))}
        onpick={(place) => importing.choose(place)}
      />
    {/if}
    {#if found && !found.doubt && found.layouts.length > 1}
      <Select
        label="Layout"
        value={found.layout}
        choices={found.layouts.map(({ id, label }) => ({ value: id, label: capitalised(label) }))}
        onpick={(layout) => importing.layOut(layout)}
      />
    {/if}
    {#if found && reading && !found.doubt}<ReadingFields
        {found}
        {reading}
        oncorrect={(correction) => importing.correct(correction)}
      />{/if}
    {#if strange.length > 0 && !found?.doubt}
      <TickList
        label="Add to the rules as markers"
        of={{ value: importing.ticked, set: (names: string[]) => (importing.ticked = names) }}
        choices={strange.map((name) => ({ value: name, label: name }))}
      />
    {/if}
  </Fields>
  {#if found?.doubt}
    <LayoutChoices {found} doubt={found.doubt} onpick={settle} />
  {:else if problems.length > 0}
    <div class="error" role="alert"><Problems {problems} /></div>
  {/if}
  {#if warnings.length > 0}<div class="warning"><Problems problems={warnings} /></div>{/if}
  {#if found && !found.doubt}
    <div class="halves">
      <h3 class="eyebrow">As written</h3>
      <h3 class="eyebrow">As read{table ? `: ${table.name}` : ''}</h3>
      {@render mendable('As written', cellsFound(found))}
      {#if cellsRead}
        <Cells label="As read" rows={cellsRead} />
      {:else}
        <p class="muted">Correct the reading above, or mend the cells on the left.</p>
      {/if}
      {#if legends.length > 0}
        <div class="stack">
          {#each legends as legend, at (at)}{@render mendable('Legend as written', legend)}{/each}
        </div>
        {#if legendRead}
          <Cells label="Legend as read" rows={legendRead.map((row) => row.slice(0, 3))} />
        {/if}
      {/if}
    </div>
  {/if}
  {#snippet buttons()}
    {const old = $derived(tables[current])}
    {#if old}<button disabled={!table} onclick={() => replace(old)}>Replace {old.name}</button>{/if}
    <button class="primary" disabled={!table} onclick={add}>Add as a new table</button>
  {/snippet}
</ImportFrame>

<style>
  .halves {
    gap: 0.3rem 1rem;
  }
</style>
