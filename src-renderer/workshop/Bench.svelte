<script lang="ts">
  import Alert from '@lucide/svelte/icons/triangle-alert';
  import { untrack } from 'svelte';
  import type { RulesetDraft } from '#shared/edit/rulesetDraft';
  import { isDocumentName } from '#shared/hostRules';
  import type { Draft } from '../session/draft.svelte';
  import type { Session } from '../session/session.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ProblemsButton from '../ui/form/ProblemsButton.svelte';
  import { readForImport } from '../ui/import/source';
  import { isDialogOpen, isTextField } from '../ui/keys';
  import Apply from './Apply.svelte';
  import Start from './Start.svelte';
  import { SECTIONS, sectionOf } from './sections';
  import { Workshop } from './workshop.svelte';

  const { session, draft }: { session: Session; draft: Draft<RulesetDraft> } = $props();
  const workshop = untrack(() => new Workshop(session, draft));
  const section = $derived(sectionOf(workshop.part));
  let starting = $state(false);

  $effect(() => draft.onRevisit((path) => workshop.reveal(path)));

  /** Any file but one of ours is taken for a table. Preventing the drop keeps it from the host. */
  async function ondropcapture(event: DragEvent): Promise<void> {
    const file = event.dataTransfer?.files[0];
    if (!file || isDocumentName(file.name)) return;
    event.preventDefault();
    const source = await readForImport(file);
    if (source.ok) workshop.importing = source.value;
    else session.messages.report(`Could not import ${file.name}`, source.problems);
  }

  function onpaste(event: ClipboardEvent): void {
    const content = event.clipboardData?.getData('text/plain') ?? '';
    if (isTextField(event.target) || isDialogOpen() || event.defaultPrevented) return;
    if (content.trim() !== '') workshop.importing = { content };
  }
</script>

<svelte:window {ondropcapture} {onpaste} />

<main>
  <header class="row">
    <nav class="row" aria-label="Parts of the rules">
      {#each SECTIONS as one (one)}
        <button
          class="quiet"
          aria-current={one === section}
          onclick={() => workshop.reveal([one.parts[0]])}
        >
          {one.title}
          {#if workshop.problems.some(({ path }) => sectionOf(path?.[0]) === one)}
            <Alert class="error" size="1em" role="img" aria-label="has problems" />
          {/if}
        </button>
      {/each}
    </nav>
    <ProblemsButton problems={workshop.problems} onreveal={(path) => workshop.reveal(path)} />
    <button onclick={() => (starting = true)}>Other rules…</button>
    <Apply {workshop} />
  </header>
  <section.editor {workshop} />
</main>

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

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  header {
    flex-wrap: wrap;
    padding: 0.4rem 0.7rem;
    border-bottom: 1px solid var(--border);
    white-space: nowrap;
  }

  nav {
    flex: 1;
    gap: 0.1rem;
  }

  nav button {
    padding-inline: 0.45rem;
  }

  nav button[aria-current='true'] {
    background: var(--raised);
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
