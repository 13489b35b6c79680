<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { enlisted, namesOnSide, renamings } from '#shared/edit/scenario/roster';
  import { typeOfUnit } from '#shared/edit/scenario/units';
  import { gridOf } from '#shared/grid/grid';
  import { listedChoices } from '#shared/import/readings';
  import { readLists } from '#shared/import/roster/import';
  import {
    type ListProposal,
    caveatsOfChoice,
    chooseLists,
    proposeLists,
  } from '#shared/import/roster/lists';
  import type { RosterReading } from '#shared/import/roster/reading';
  import { readRosterSource } from '#shared/import/roster/sources/read';
  import type { Workbook } from '#shared/import/sheets/sheet';
  import { sum } from '#shared/util/lists';
  import { counted, listedNames, sentences } from '#shared/util/words';
  import ImportFrame from '../../import/ImportFrame.svelte';
  import { Corrections } from '../../import/corrections.svelte';
  import Problems from '../../ui/Problems.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import Select from '../../ui/form/Select.svelte';
  import type { Editor } from '../editor.svelte';
  import AsRead from './AsRead.svelte';
  import Assumptions from './Assumptions.svelte';
  import Columns from './Columns.svelte';
  import ListChoice from './ListChoice.svelte';

  const EXAMPLE = 'Qty, Unit, SP, Move, Melee, Shooting, Morale\n4, Pikemen, 6, 2, 5, -, 4+';

  const { editor }: { editor: Editor } = $props();
  const { scenario, side } = $derived(editor);
  const { ruleset } = $derived(scenario);
  const context = $derived.by(() => {
    const levels = scenario.units.map((unit) => typeOfUnit(scenario, unit)?.level ?? 1);
    const squareInches = Math.max(0, Number(scenario.board.squareInches)) || 3;
    return { ruleset, squareInches, level: levels.length > 0 ? Math.max(...levels) : null };
  });

  // Each stage starts from a guess, which the user may correct.
  let workbook = $state.raw<Workbook | null>(null);
  const proposed = $derived(workbook && proposeLists(workbook, ruleset));
  const lists = $derived(proposed?.ok ? proposed.value.lists : []);
  const ticks = new Corrections<number[]>();
  const ids = $derived(lists.map(({ id }) => id));
  const ticked = $derived(ticks.for(ids));
  const choice = $derived(lists.length > 0 && !ticked ? chooseLists(lists) : null);
  const taken = $derived(choice?.ok ? choice.value : lists.filter((_, at) => ticked?.includes(at)));

  const columns = new SvelteMap<number, Corrections<RosterReading['roles']>>();
  // What was said of one file must not be applied unseen to the next.
  const origin = $derived(editor.importing?.fileName ?? editor.importing?.content !== '');
  let said = $derived<{ origin: unknown; reading: Partial<RosterReading> }>({
    origin,
    reading: {},
  });

  function correctionsOf(list: ListProposal): Partial<RosterReading> {
    const roles = columns.get(lists.indexOf(list))?.for(list.value.headings);
    return { ...said.reading, ...(roles && { roles }) };
  }

  function correctColumns(list: ListProposal, roles: RosterReading['roles']): void {
    const corrections = new Corrections<RosterReading['roles']>();
    corrections.set(list.value.headings, roles);
    columns.set(lists.indexOf(list), corrections);
  }

  const read = $derived(taken.length > 0 ? readLists(taken, correctionsOf, context) : null);
  const roster = $derived(read?.ok ? read.value : null);
  const count = $derived(sum(roster?.rows.map((row) => row.count) ?? []));
  const present = $derived(namesOnSide(scenario, side));

  const problems = $derived(
    [proposed, choice, read].flatMap((one) => (one && !one.ok ? one.problems : [])),
  );
  const warnings = $derived.by(() => {
    const alone = renamings(roster?.rows ?? []);
    const renamed = renamings(roster?.rows ?? [], present).filter((one) => !alone.includes(one));
    const message = `If they are added to the present army, ${listedChoices(renamed, 'and')}.`;
    return [
      ...(workbook?.warnings ?? []),
      ...(proposed?.ok ? proposed.value.warnings : []),
      ...(choice?.ok ? caveatsOfChoice(lists, taken) : []),
      ...(roster?.warnings ?? []),
      ...(renamed.length > 0 ? [{ code: 'renamed', message }] : []),
    ];
  });

  function enlist(replace: boolean): void {
    if (!roster) return;
    const { messages } = editor.session;
    const next = enlisted(scenario, side, roster, replace);
    if (!next.ok) return messages.report('Could not add the units', next.problems);
    const kept = next.value.sides[side].commands;
    const gone = scenario.sides[side].commands.filter((command) => !kept.includes(command));
    const added = `Added ${counted(count, 'unit')} to ${editor.sideName(side)}`;
    messages.say(sentences(added, gone.length > 0 && `in place of ${listedNames(gone)}`));
    editor.become(['units'], next.value);
    editor.revisit(['units']);
    editor.importing = null;
  }
</script>

<ImportFrame
  title="Import an army list"
  formats="CSV, TSV, xlsx, Markdown, HTML, a BattleScribe or New Recruit roster, or Army Forge’s text"
  example={EXAMPLE}
  read={readRosterSource}
  source={editor.importing ?? { content: '' }}
  onsource={(source) => (editor.importing = source)}
  onclose={() => (editor.importing = null)}
  bind:workbook
>
  {#if lists.length > 1}
    <ListChoice {lists} {taken} onchoose={(places) => ticks.set(ids, places)} />
  {/if}
  {#if taken.length > 0}
    <Fields least={11}>
      <Select
        label="For"
        value={side}
        choices={editor.sideChoices}
        onpick={(one) => (editor.side = one)}
      />
      <Assumptions
        {roster}
        technology={ruleset.technology}
        cells={gridOf(scenario.board).words[1]}
        reading={said.reading}
        oncorrect={(more) => (said = { origin, reading: { ...said.reading, ...more } })}
      />
    </Fields>
  {/if}
  {#each taken as list (lists.indexOf(list))}
    <Columns
      title={taken.length > 1 ? list.id : undefined}
      list={list.value}
      roles={correctionsOf(list).roles ?? list.value.roles}
      stats={ruleset.stats}
      oncorrect={(roles) => correctColumns(list, roles)}
    />
  {/each}
  {#if problems.length > 0}<div class="error" role="alert"><Problems {problems} /></div>{/if}
  {#if roster}<AsRead {roster} {ruleset} />{/if}
  {#if warnings.length > 0}<div class="warning"><Problems problems={warnings} /></div>{/if}
  {#snippet buttons()}
    {#if present.length > 0}
      <button disabled={!roster} onclick={() => enlist(true)}>Replace the army</button>
    {/if}
    <button class="primary" disabled={!roster} onclick={() => enlist(false)}>
      Add {roster ? counted(count, 'unit') : 'units'}
    </button>
  {/snippet}
</ImportFrame>
