<script lang="ts">
  import Alert from '@lucide/svelte/icons/triangle-alert';
  import { untrack } from 'svelte';
  import type { ScenarioDraft } from '#shared/edit/scenario/draft';
  import { isDocumentName } from '#shared/hostRules';
  import type { Draft } from '../session/draft.svelte';
  import type { Session } from '../session/session.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ProblemsButton from '../ui/form/ProblemsButton.svelte';
  import { readForImport } from '../ui/import/source';
  import { isDialogOpen, isFreeKey, isTextField } from '../ui/keys';
  import Start from './Start.svelte';
  import Armies from './armies/Armies.svelte';
  import { PARTS, editorOf, partOf } from './editor.svelte';
  import MapPage from './map/MapPage.svelte';
  import Briefings from './setting/Briefings.svelte';
  import Rules from './setting/Rules.svelte';

  const { session, draft }: { session: Session; draft: Draft<ScenarioDraft> } = $props();
  const editor = untrack(() => editorOf(session, draft));
  let starting = $state(false);

  $effect(() => draft.onRevisit((path) => editor.revisit(path)));

  function onkeydown(event: KeyboardEvent): void {
    const part = isFreeKey(event) ? PARTS[Number(event.key) - 1] : undefined;
    if (part) editor.part = part;
  }

  /** Any file but one of ours is taken for an army list. */
  async function ondropcapture(event: DragEvent): Promise<void> {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file || isDocumentName(file.name)) return;
    event.preventDefault();
    const read = await readForImport(file);
    if (!read.ok) return session.messages.report(`Could not import ${file.name}`, read.problems);
    editor.importing = read.value;
  }

  function onpaste({ clipboardData, target }: ClipboardEvent): void {
    const content = clipboardData?.getData('text/plain');
    if (content?.trim() && !isTextField(target) && !isDialogOpen()) editor.importing = { content };
  }
</script>

<svelte:window {onkeydown} {ondropcapture} {onpaste} />

<main>
  <header class="row">
    <nav aria-label="Parts of the scenario">
      {#each PARTS as part (part)}
        <button
          class="quiet"
          aria-current={part === editor.part}
          onclick={() => (editor.part = part)}
        >
          {part}
          {#if editor.problems.some(({ path }) => partOf(path) === part)}
            <Alert class="error" size="1em" role="img" aria-label="has problems" />
          {/if}
        </button>
      {/each}
    </nav>
    <ProblemsButton problems={editor.problems} onreveal={(path) => editor.reveal(path)} />
    <button onclick={() => (starting = true)}>Another scenario…</button>
    <button onclick={() => editor.whenSound('print', () => session.show('print'))}> Print </button>
    <button onclick={() => editor.whenSound('playtest', (one) => (session.playtested = one))}>
      Playtest
    </button>
    <button class="primary" onclick={() => editor.whenSound('play', (one) => session.muster(one))}>
      Play
    </button>
    {#if editor.workshop.isAhead}
      <div class="row changed" role="alert">
        <p>The Workshop has changes to these rules that the scenario does not use yet.</p>
        <button class="primary" onclick={() => editor.workshop.take()}>Use the changes</button>
        <button class="quiet" onclick={() => editor.workshop.catchUp()}>Not now</button>
      </div>
    {/if}
  </header>
  {#if editor.part === 'Armies'}
    <Armies {editor} />
  {:else if editor.part === 'Briefings'}
    <Briefings {editor} />
  {:else if editor.part === 'Rules'}
    <Rules {editor} />
  {:else}
    <MapPage {editor} />
  {/if}
</main>

{#if starting}
  <Dialog title="Work on another scenario" wide onclose={() => (starting = false)}>
    <Start {session} />
  </Dialog>
{/if}
{#if editor.importing}
  {#await import('./armies/ImportRoster.svelte') then { default: ImportRoster }}
    <ImportRoster {editor} />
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
  }

  nav {
    display: flex;
    flex: 1;
    gap: 0.1rem;
  }

  nav [aria-current='true'] {
    background: var(--raised);
    box-shadow: inset 0 -2px var(--accent);
  }

  .changed {
    flex-basis: 100%;
    padding: 0.3rem 0.7rem;
    border-left: 3px solid var(--accent);
    background: var(--raised);
  }

  .primary {
    min-width: 5rem;
  }
</style>
