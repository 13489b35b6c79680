<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { MECHANICS, mechanicOf } from '#shared/combat/mechanics';
  import ListSection from '../ListSection.svelte';
  import Analysis from '../analysis/Analysis.svelte';
  import { studyOf } from '../analysis/study';
  import type { Workshop } from '../workshop.svelte';
  import TableEditor from './TableEditor.svelte';
  import { editorFor } from './editors';

  const { workshop }: { workshop: Workshop } = $props();
  const study = $derived(
    studyOf(workshop.rules, workshop.draft.baseline, workshop.picked('tables')),
  );
</script>

<ListSection
  {workshop}
  list="tables"
  title="Tables"
  noun="table"
  blanks={MECHANICS.map(({ name, kind }) => ({ label: name, item: editorFor(kind).setup.blank }))}
  detail={(table) => mechanicOf(table).name}
>
  {#snippet children(table)}<TableEditor {workshop} {table} {study} />{/snippet}
  {#snippet beside(table)}
    <Analysis {workshop} {study} panels={editorFor(table.value.mechanic).setup.panels} />
  {/snippet}
  {#snippet tools()}
    <button onclick={() => (workshop.importing = { content: '' })}>
      <Upload size="1em" /> Import table
    </button>
  {/snippet}
</ListSection>
