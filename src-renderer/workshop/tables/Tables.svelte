<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { MECHANICS, mechanicOf } from '#shared/combat/mechanics';
  import ListSection from '../ListSection.svelte';
  import OddsTabs from '../analysis/OddsTabs.svelte';
  import { tableStudy } from '../analysis/study';
  import type { Workshop } from '../workshop.svelte';
  import TableEditor from './TableEditor.svelte';
  import { editorFor } from './editors';

  const { workshop }: { workshop: Workshop } = $props();
  const id = $derived(workshop.rules.tables[workshop.picked('tables')]?.id ?? '');
  const study = $derived(tableStudy(workshop.rules, id, workshop.draft.baseline));
</script>

<ListSection
  {workshop}
  list="tables"
  blanks={MECHANICS.map(({ name, kind }) => ({ label: name, item: editorFor(kind).blank }))}
  detail={(table) => mechanicOf(table).name}
>
  {#snippet children(table)}<TableEditor {workshop} {table} {study} />{/snippet}
  {#snippet beside(table)}
    {#key workshop.picked('tables')}
      <OddsTabs {workshop} {study} panels={editorFor(table.value.mechanic).panels} />
    {/key}
  {/snippet}
  {#snippet tools()}
    <button onclick={() => (workshop.importing = { content: '' })}>
      <Upload size="1em" /> Import table
    </button>
  {/snippet}
</ListSection>
