<script lang="ts">
  import { untrack } from 'svelte';
  import ImportCatcher from '../import/ImportCatcher.svelte';
  import type { ImportSource } from '../import/source';
  import type { Draft } from '../session/draft.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import EditorFrame from '../ui/form/EditorFrame.svelte';
  import ProblemsButton from '../ui/form/ProblemsButton.svelte';
  import Apply from './Apply.svelte';
  import Start from './Start.svelte';
  import { SECTIONS, sectionOf } from './sections';
  import { Workshop, type WorkshopSession } from './workshop.svelte';

  const { session, draft }: { session: WorkshopSession; draft: Draft<'ruleset'> } = $props();
  const workshop = untrack(() => new Workshop(session, draft));
  const section = $derived(sectionOf(workshop.part));
  let starting = $state(false);

  $effect(() => draft.onRevisit((path) => workshop.revisit(path)));

  export function importTable(source: ImportSource): void {
    workshop.importing = source;
  }
</script>

<ImportCatcher messages={session.messages} onimport={importTable} />

<EditorFrame
  label="Parts of the rules"
  parts={SECTIONS}
  current={section}
  faulty={workshop.problems.map(({ path }) => sectionOf(path?.[0]))}
  titleOf={({ title }) => title}
  onpick={({ parts }) => workshop.reveal([parts[0]])}
>
  {#snippet commands()}
    <ProblemsButton problems={workshop.problems} onreveal={(path) => workshop.reveal(path)} />
    <button onclick={() => (starting = true)}>Other rules…</button>
    <Apply {workshop} />
  {/snippet}
  <section.editor {workshop} />
</EditorFrame>

{#if starting}
  <Dialog title="Work on other rules" wide onclose={() => (starting = false)}>
    <Start {session} />
  </Dialog>
{/if}
{#if workshop.importing}
  {#await import('./import/ImportTable.svelte') then { default: ImportTable }}
    <ImportTable {workshop} />
  {/await}
{/if}
