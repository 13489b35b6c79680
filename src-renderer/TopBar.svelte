<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Save from '@lucide/svelte/icons/save';
  import Undo from '@lucide/svelte/icons/undo-2';
  import GameMenu from './player/GameMenu.svelte';
  import type { Screen } from './session/screens.svelte';
  import type { Session } from './session/session';

  const {
    session,
  }: {
    session: Session<
      'host' | 'messages' | 'screens' | 'battles' | 'campaigns' | 'mustering' | 'commands'
    >;
  } = $props();
  const { screens, battles, mustering, commands } = $derived(session);
  const { current } = $derived(commands);

  const playsCampaign = $derived(battles.open?.battle.state.campaign !== undefined);
  /** There is seldom room for both tabs, and a campaign in play has its own way to the editor. */
  const editsCampaign = $derived(
    session.campaigns.open &&
      (!playsCampaign || ['campaignEditor', 'scenario'].includes(screens.current)),
  );

  const tabs: { screen: Screen; label: string; available: boolean }[] = $derived([
    { screen: 'home', label: 'Home', available: true },
    ...(playsCampaign ? [{ screen: 'campaign', label: 'Campaign', available: true } as const] : []),
    ...(mustering.current ? [{ screen: 'muster', label: 'Set-up', available: true } as const] : []),
    {
      screen: 'battle',
      label: 'Battle',
      available: battles.open !== null && battles.screen === 'battle',
    },
    { screen: 'umpire', label: 'Umpire', available: true },
    { screen: 'workshop', label: 'Workshop', available: true },
    { screen: 'scenario', label: 'Scenario', available: true },
    ...(editsCampaign
      ? [{ screen: 'campaignEditor', label: 'Campaign editor', available: true } as const]
      : []),
    { screen: 'print', label: 'Print', available: true },
  ]);
</script>

<header class={['row', { crowded: playsCampaign && editsCampaign }]}>
  <h1>Sandtable</h1>
  <nav class="row" aria-label="Screens">
    {#each tabs as { screen, label, available } (screen)}
      <button
        class="quiet"
        aria-current={screens.current === screen ? 'page' : undefined}
        disabled={!available}
        onclick={() => screens.show(screen)}
      >
        {label}
      </button>
    {/each}
  </nav>
  {#if !battles.inCamp}<GameMenu {session} />{/if}
  <p class="file muted" title={current?.name}>
    {#if current}<span class="name">{current.name}</span>{current.unsaved ? ' · unsaved' : ''}{/if}
  </p>
  <div class="commands row">
    {#if current}
      <button class="quiet" title="Undo" disabled={!current.canUndo} onclick={() => current.undo()}>
        <Undo size="1.1em" /> <span>Undo</span>
      </button>
      <button class="quiet" title="Redo" disabled={!current.canRedo} onclick={() => current.redo()}>
        <Redo size="1.1em" /> <span>Redo</span>
      </button>
      <button class="quiet" title="Save" data-once onclick={() => commands.run('save')}>
        <Save size="1.1em" /> <span>Save</span>
      </button>
      <button class="quiet" data-once onclick={() => commands.run('saveAs')}>Save as</button>
    {/if}
    <button class="quiet" title="Open" data-once onclick={() => commands.run('open')}>
      <FolderOpen size="1.1em" /> <span>Open</span>
    </button>
    <button
      class="quiet"
      aria-label="Keys"
      title="Keys (?)"
      onclick={() => (screens.keysShown = true)}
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

  /* A long name is cut short, so that "unsaved" can still be read. */
  .file {
    display: flex;
    flex: 1;
    justify-content: flex-end;
    overflow: hidden;
    white-space: pre;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .commands {
    gap: 0;
  }

  .commands button {
    padding-inline: 0.55rem;
  }

  /* The icons stand alone, named by their titles, to leave room for the file's name. */
  .crowded .commands span {
    display: none;
  }

  @media (max-width: 1200px) {
    header {
      gap: 0.5rem;
      font-size: 0.92rem;
    }

    h1 {
      font-size: 1.35rem;
    }

    nav button,
    .commands button {
      padding-inline: 0.4rem;
    }

    .commands span {
      display: none;
    }
  }
</style>
