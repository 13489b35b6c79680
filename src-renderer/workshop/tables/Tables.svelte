<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { MECHANICS, mechanicOf } from '#shared/combat/mechanics';
  import Tabs from '../../ui/Tabs.svelte';
  import ListSection from '../ListSection.svelte';
  import { asked } from '../analysis/questions.svelte';
  import { studyOf } from '../analysis/study';
  import type { Workshop } from '../workshop.svelte';
  import TableEditor from './TableEditor.svelte';
  import { editorFor } from './editors';

  const { workshop }: { workshop: Workshop } = $props();
  const study = $derived(studyOf(workshop.rules, workshop.table, workshop.draft.baseline));
</script>

<ListSection
  {workshop}
  list="tables"
  blanks={MECHANICS.map(({ name, kind }) => ({ label: name, item: editorFor(kind).blank }))}
  detail={(table) => mechanicOf(table).name}
>
  {#snippet children(table)}<TableEditor {workshop} {table} {study} />{/snippet}
  {#snippet beside(table)}
    {const { panels } = $derived(editorFor(table.value.mechanic))}
    {const tabs = $derived(Object.keys(panels))}
    {const tab = $derived(tabs.includes(asked.tab) ? asked.tab : (tabs[0] ?? ''))}
    {const Panel = $derived(panels[tab])}
    {#if Panel}
      <Tabs label="Views of the odds" {tabs} bind:current={() => tab, (next) => (asked.tab = next)}>
        {#key workshop.picked('tables')}<Panel {workshop} {study} />{/key}
      </Tabs>
    {/if}
    {#if study?.before}
      <div class="row spread">
        <p class="muted">Changed since you began.</p>
        <button onclick={() => workshop.draft.compareFromHere()}>Compare from here</button>
      </div>
    {/if}
  {/snippet}
  {#snippet tools()}
    <button onclick={() => (workshop.importing = { content: '' })}>
      <Upload size="1em" /> Import table
    </button>
  {/snippet}
</ListSection>
