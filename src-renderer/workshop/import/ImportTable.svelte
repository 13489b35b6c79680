<script lang="ts">
  import { distinct } from '#shared/edit/items';
  import { newMarkers, strangeNames } from '#shared/edit/newMarkers';
  import { settleEffects } from '#shared/edit/rulesetDraft';
  import {
    type Reading,
    type Workbook,
    findTables,
    guessReading,
    readTable,
  } from '#shared/files/tables/import';
  import type { Table } from '#shared/model/table';
  import { listed } from '#shared/text/words';
  import Problems from '../../ui/Problems.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import Select from '../../ui/form/Select.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import Cells from '../../ui/import/Cells.svelte';
  import ImportFrame from '../../ui/import/ImportFrame.svelte';
  import type { Workshop } from '../workshop.svelte';
  import ReadingFields from './ReadingFields.svelte';
  import { cellsFound, cellsRead, effectCells, mended } from './preview';

  const { workshop }: { workshop: Workshop } = $props();
  const { markers, tables } = $derived(workshop.rules);
  const current = $derived(workshop.part === 'tables' ? workshop.picked('tables') : -1);

  // Each stage starts from a guess, which the user may overwrite until an earlier stage changes.
  let workbook = $state.raw<Workbook | null>(null);
  const search = $derived(workbook && findTables(workbook));
  const candidates = $derived(search?.ok ? search.value : []);
  let chosen = $derived(candidates.length === 1 ? candidates[0] : undefined);
  let found = $derived(chosen);
  let reading = $derived(chosen && guessReading(chosen, markers));
  const strange = $derived(
    found && reading ? strangeNames(effectCells(found, reading), markers) : [],
  );
  let ticked = $state.raw<string[]>([]);
  const added = $derived(
    newMarkers(
      strange.filter((name) => ticked.includes(name)),
      markers,
    ),
  );
  const allMarkers = $derived([...markers, ...added]);
  const read = $derived(found && reading && readTable(found, reading, allMarkers));
  const table = $derived(read?.ok ? read.value.table : null);

  const problems = $derived([search, read].flatMap((one) => (one && !one.ok ? one.problems : [])));
  const warnings = $derived([
    ...(workbook?.warnings ?? []),
    ...(read?.ok ? read.value.warnings : []),
  ]);

  function correct(correction: Partial<Reading>): void {
    if (!found || !reading) return;
    const { mechanic } = correction;
    reading = mechanic ? guessReading(found, markers, mechanic) : { ...reading, ...correction };
  }

  /** The table and its markers are one step to undo. */
  function put(imported: Table, at: number): void {
    const names = added.map(({ name }) => name);
    workshop.edit(['tables', at], (rules) => {
      rules.markers.push(...added);
      rules.tables[at] = imported;
      settleEffects(rules);
    });
    workshop.reveal(['tables', at]);
    workshop.importing = null;
    if (names.length === 0) return;
    workshop.session.messages.say(`Added ${listed(names)}. Give the rules for each under Markers.`);
  }

  function add(): void {
    if (table) put(distinct(table, tables), tables.length);
  }

  /** It keeps its id and name, so that everything that used it still does. */
  function replace(): void {
    const old = tables[current];
    if (table && old)
      put({ ...table, id: old.id, name: old.name, notes: table.notes || old.notes }, current);
  }
</script>

<ImportFrame
  title="Import a table"
  source={workshop.importing ?? { content: '' }}
  onsource={(source) => (workshop.importing = source)}
  onclose={() => (workshop.importing = null)}
  bind:workbook
>
  <Fields least={11}>
    {#if candidates.length > 1}
      <Select
        label="Which table"
        hint="There are {candidates.length}. Import one at a time."
        value={chosen}
        choices={candidates.map((value) => ({
          value,
          label: [...new Set([value.sheet, value.name])].filter(Boolean).join(': '),
        }))}
        onpick={(picked) => (chosen = picked)}
      />
    {/if}
    {#if found && reading}<ReadingFields {found} {reading} oncorrect={correct} />{/if}
    {#if strange.length > 0}
      <TickList
        label="Add to the rules as markers"
        of={{ value: ticked, set: (names: string[]) => (ticked = names) }}
        choices={strange.map((name) => ({ value: name, label: name }))}
      />
    {/if}
  </Fields>
  {#if problems.length > 0}<div class="error" role="alert"><Problems {problems} /></div>{/if}
  {#if warnings.length > 0}<div class="warning"><Problems problems={warnings} /></div>{/if}
  {#if found}
    <div class="beside">
      <h3 class="eyebrow">As written</h3>
      <h3 class="eyebrow">As read{table ? `: ${table.name}` : ''}</h3>
      <Cells
        label="As written"
        rows={cellsFound(found)}
        onmend={(row, column, text) => (found = found && mended(found, row, column, text))}
      />
      {#if table}
        <Cells label="As read" rows={cellsRead(table, allMarkers)} />
      {:else}
        <p class="muted">Correct the reading above, or mend the cells on the left.</p>
      {/if}
    </div>
  {/if}
  {#snippet buttons()}
    {#if tables[current]}
      <button disabled={!table} onclick={replace}>Replace {tables[current].name}</button>
    {/if}
    <button class="primary" disabled={!table} onclick={add}>Add as a new table</button>
  {/snippet}
</ImportFrame>

<style>
  .beside {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem 1rem;
  }
</style>
