<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Save from '@lucide/svelte/icons/save';
  import Undo from '@lucide/svelte/icons/undo-2';
  import GameMenu from './player/GameMenu.svelte';
  import type { Screen, Session } from './session/session.svelte';

  const { session }: { session: Session } = $props();
  const { current } = $derived(session);

  const screens: { screen: Screen; label: string; available: boolean }[] = $derived([
    { screen: 'home', label: 'Home', available: true },
    { screen: 'battle', label: 'Battle', available: session.game !== null && !session.umpired },
    { screen: 'umpire', label: 'Umpire', available: true },
    { screen: 'workshop', label: 'Workshop', available: true },
    { screen: 'scenario', label: 'Scenario', available: true },
    { screen: 'print', label: 'Print', available: true },
  ]);
</script>

<header class="row">
  <h1>Sandtable</h1>
  <nav class="row" aria-label="Screens">
    {#each screens as { screen, label, available } (screen)}
      <button
        class="quiet"
        aria-current={session.screen === screen ? 'page' : undefined}
        disabled={!available}
        onclick={() => session.show(screen)}
      >
        {label}
      </button>
    {/each}
  </nav>
  <GameMenu {session} />
  <p class="file muted">
    {#if current}{current.name}{current.unsaved ? ' · unsaved' : ''}{/if}
  </p>
  <div class="commands row">
    {#if current}
      <button class="quiet" disabled={!current.canUndo} onclick={() => current.undo()}>
        <Undo size="1.1em" /> Undo
      </button>
      <button class="quiet" disabled={!current.canRedo} onclick={() => current.redo()}>
        <Redo size="1.1em" /> Redo
      </button>
      <button class="quiet" onclick={() => session.command('save')}>
        <Save size="1.1em" /> Save
      </button>
      <button class="quiet" onclick={() => session.command('saveAs')}>Save as</button>
    {/if}
    <button class="quiet" onclick={() => session.command('open')}>
      <FolderOpen size="1.1em" /> Open
    </button>
    <button
      class="quiet"
      aria-label="Keys"
      title="Keys (?)"
      onclick={() => session.command('keys')}
    >
      <Keyboard size="1.2em" />
    </button>
  </div>
</header>

<style>
  header {
    gap: 1rem;
    height: 3.1rem;
    padding: 0 0.6rem 0 1rem;
    border-bottom: 1px solid var(--border);
    background: var(--bar);
    white-space: nowrap;
  }

  h1 {
    color: var(--accent);
    font-size: 1.65rem;
  }

  nav {
    gap: 0;
    align-self: stretch;
    align-items: stretch;
  }

  nav button {
    border-width: 0 0 2px;
    border-radius: 0;
    color: var(--muted);
    outline-offset: -3px;
  }

  nav button[aria-current] {
    border-color: var(--accent);
    color: var(--text);
  }

  .file {
    flex: 1;
    overflow: hidden;
    text-align: right;
    text-overflow: ellipsis;
  }

  .commands {
    gap: 0;
  }

  .commands button {
    padding-inline: 0.55rem;
  }
</style>
