<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import ListSection from '../ListSection.svelte';
  import Analysis from '../analysis/Analysis.svelte';
  import { studyOf } from '../analysis/study';
  import type { Workshop } from '../workshop.svelte';
  import TableEditor from './TableEditor.svelte';
  import { TABLE_KINDS } from './kinds';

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
  blanks={Object.values(TABLE_KINDS).map(({ label, blank }) => ({ label, item: blank }))}
  detail={(table) => TABLE_KINDS[table.mechanic].label}
>
  {#snippet children(table)}<TableEditor {workshop} {table} {study} />{/snippet}
  {#snippet beside(table)}
    <Analysis {workshop} {study} panels={TABLE_KINDS[table.value.mechanic].panels} />
  {/snippet}
  {#snippet tools()}
    <button onclick={() => (workshop.importing = { content: '' })}>
      <Upload size="1em" /> Import table
    </button>
  {/snippet}
</ListSection>
