<script lang="ts">
  import { enlisted } from '#shared/edit/scenario/roster';
  import { typeOfUnit } from '#shared/edit/scenario/units';
  import { rosterCells } from '#shared/import/export/roster';
  import { columnHeading, roleOfStat } from '#shared/import/roster/columns';
  import { findRosters } from '#shared/import/roster/find';
  import { readRoster } from '#shared/import/roster/read';
  import { type RosterReading, guessRosterReading } from '#shared/import/roster/reading';
  import type { Workbook } from '#shared/import/sheets/sheet';
  import { sum } from '#shared/util/lists';
  import { counted } from '#shared/util/words';
  import Cells from '../../import/Cells.svelte';
  import ImportFrame from '../../import/ImportFrame.svelte';
  import { Corrections } from '../../import/corrections.svelte';
  import Problems from '../../ui/Problems.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import Select from '../../ui/form/Select.svelte';
  import type { Editor } from '../editor.svelte';
  import Columns from './Columns.svelte';

  const EXAMPLE = 'Qty, Unit, SP, Move, Melee, Shooting, Morale\n4, Pikemen, 6, 2, 5, -, 4+';

  const { editor }: { editor: Editor } = $props();
  const { scenario, side } = $derived(editor);
  const { ruleset } = $derived(scenario);
  const squareInches = $derived(Math.max(0, Number(scenario.board.squareInches)) || 3);

  // Each stage starts from a guess, which the user may correct.
  let workbook = $state.raw<Workbook | null>(null);
  const search = $derived(workbook && findRosters(workbook, ruleset.stats));
  const lists = $derived(search?.ok ? search.value : []);
  let place = $state(0);
  const found = $derived(lists[place] ?? lists[0]);
  const corrections = new Corrections<RosterReading>();
  const reading = $derived(
    found && (corrections.for(found.headings) ?? guessRosterReading(found, ruleset.stats)),
  );
  let level = $derived(
    Math.max(1, ...scenario.units.map((unit) => typeOfUnit(scenario, unit)?.level ?? 1)),
  );
  const read = $derived(
    found && reading && readRoster(found, reading, { ruleset, squareInches, level }),
  );
  const roster = $derived(read?.ok ? read.value : null);
  const count = $derived(sum(roster?.rows.map((row) => row.count) ?? []));

  const problems = $derived([search, read].flatMap((one) => (one && !one.ok ? one.problems : [])));
  const warnings = $derived([...(workbook?.warnings ?? []), ...(roster?.warnings ?? [])]);

  const asRead = $derived.by(() => {
    const rows = rosterCells(roster?.rows ?? [], ruleset);
    const always = [
      'count',
      'name',
      'sp',
      'move',
      'melee',
      'shooting',
      'shootingRange',
      'morale',
    ] as const;
    const given = (['bombard', 'traits', 'command', 'arrives'] as const).filter((role) =>
      rows.some((row) => !['', '0'].includes(row[role] ?? '')),
    );
    const roles = [...always, ...ruleset.stats.map(roleOfStat), ...given, 'points' as const];
    const headings = roles.map((role) => columnHeading(role, ruleset.stats));
    return [headings, ...rows.map((row) => roles.map((role) => row[role] ?? ''))];
  });

  function enlist(replace: boolean): void {
    const { messages } = editor.session;
    const next = enlisted(scenario, side, roster?.rows ?? [], replace);
    if (!next.ok) return messages.report('Could not add the units', next.problems);
    messages.say(`Added ${counted(count, 'unit')} to ${editor.sideName(side)}`);
    editor.become(['units'], next.value);
    editor.revisit(['units']);
    editor.importing = null;
  }
</script>

<ImportFrame
  title="Import an army list"
  formats="CSV, TSV, xlsx or Markdown"
  example={EXAMPLE}
  source={editor.importing ?? { content: '' }}
  onsource={(source) => (editor.importing = source)}
  onclose={() => (editor.importing = null)}
  bind:workbook
>
  {#if found && reading}
    <Fields least={11}>
      {#if lists.length > 1}
        <Select
          label="Which list"
          hint="There are {lists.length}."
          value={lists.indexOf(found)}
          choices={lists.map(({ name }, value) => ({ value, label: name || `List ${value + 1}` }))}
          onpick={(picked) => (place = picked)}
        />
      {/if}
      <Select
        label="For"
        value={side}
        choices={editor.sideChoices}
        onpick={(one) => (editor.side = one)}
      />
      {#if !reading.roles.includes('level')}
        <Select
          label="Technology of new types"
          value={level}
          choices={ruleset.technology.map((label, at) => ({ value: at + 1, label }))}
          onpick={(picked) => (level = picked)}
        />
      {/if}
    </Fields>
    <Columns
      {found}
      {reading}
      stats={ruleset.stats}
      saves={roster?.saves ?? []}
      oncorrect={(next) => corrections.set(found.headings, next)}
    />
  {/if}
  {#if problems.length > 0}<div class="error" role="alert"><Problems {problems} /></div>{/if}
  {#if roster}
    <h3 class="eyebrow">As read</h3>
    <Cells label="As read" rows={asRead} />
  {/if}
  {#if warnings.length > 0}<div class="warning"><Problems problems={warnings} /></div>{/if}
  {#snippet buttons()}
    {#if scenario.units.some((unit) => unit.side === side)}
      <button disabled={!roster} onclick={() => enlist(true)}>Replace the army</button>
    {/if}
    <button class="primary" disabled={!roster} onclick={() => enlist(false)}>
      Add {roster ? counted(count, 'unit') : 'units'}
    </button>
  {/snippet}
</ImportFrame>
