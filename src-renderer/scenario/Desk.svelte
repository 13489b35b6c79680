<script lang="ts">
  import { untrack } from 'svelte';
  import { SIDES } from '#shared/rules/schema/side';
  import ImportCatcher from '../import/ImportCatcher.svelte';
  import type { Draft } from '../session/draft.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import EditorFrame from '../ui/form/EditorFrame.svelte';
  import ProblemsButton from '../ui/form/ProblemsButton.svelte';
  import { digitFor, isFreeKey } from '../ui/keys';
  import Start from './Start.svelte';
  import Army from './armies/Army.svelte';
  import {
    type EditorSession,
    type OwnRulesEditor,
    PARTS,
    editorOf,
    partOf,
  } from './editor.svelte';
  import MapPage from './map/MapPage.svelte';
  import { zoomsBoard } from './map/tool';
  import Briefings from './setting/Briefings.svelte';
  import Rules from './setting/Rules.svelte';

  interface Props {
    session: EditorSession;
    draft: Draft<'scenario'>;
    ownRules: OwnRulesEditor;
  }

  const { session, draft, ownRules }: Props = $props();
  const editor = untrack(() => editorOf(session, draft));
  let starting = $state(false);

  $effect(() => draft.onRevisit((path) => editor.revisit(path)));

  function onkeydown(event: KeyboardEvent): void {
    const hasMap = ['Terrain', 'Units', 'Objectives'].includes(editor.part);
    if (!isFreeKey(event) || (hasMap && zoomsBoard(event))) return;
    editor.show(PARTS[Number(digitFor(event)) - 1] ?? editor.part);
  }
</script>

<svelte:window {onkeydown} />
<ImportCatcher messages={session.messages} onimport={(source) => (editor.importing = source)} />

<EditorFrame
  label="Parts of the scenario"
  parts={PARTS}
  current={editor.part}
  faulty={editor.problems.map(({ path }) => partOf(path))}
  onpick={(part) => editor.show(part)}
>
  {#snippet commands()}
    <ProblemsButton problems={editor.problems} onreveal={(path) => editor.reveal(path)} />
    <button onclick={() => (starting = true)}>Another scenario…</button>
    <button onclick={() => editor.whenValid('print', () => session.screens.show('print'))}>
      Print
    </button>
    <button
      onclick={() => editor.whenValid('playtest', (one) => (session.screens.playtested = one))}
    >
      Playtest
    </button>
    <button
      class="primary"
      onclick={() =>
        editor.whenValid('play', (one) => session.mustering.offer(one, { origin: draft }))}
    >
      Play
    </button>
  {/snippet}
  {#snippet notice()}
    {#if editor.workshop.isAhead}
      <div class="row changed" role="alert">
        <p>The Workshop has changes to these rules that the scenario does not use yet.</p>
        <button class="primary" onclick={() => editor.workshop.take()}>Use the changes</button>
        <button class="quiet" onclick={() => editor.workshop.catchUp()}>Not now</button>
      </div>
    {/if}
  {/snippet}
  {#if editor.part === 'Armies'}
    <div class="armies scrolls">
      {#each SIDES as side (side)}<Army {editor} {side} />{/each}
    </div>
  {:else if editor.part === 'Briefings'}
    <Briefings {editor} />
  {:else if editor.part === 'Rules'}
    <Rules {editor} />
  {:else if editor.part === 'Special rules'}
    {@render ownRules(draft, editor.wanted)}
  {:else}
    <MapPage {editor} />
  {/if}
</EditorFrame>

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
  .armies {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(34rem, 1fr));
    gap: 1rem;
    align-items: start;
    padding: 0.9rem;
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
