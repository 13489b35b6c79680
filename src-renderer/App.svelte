<script lang="ts">
  import TopBar from './TopBar.svelte';
  import BattleScreen from './battle/BattleScreen.svelte';
  import { BATTLE_KEYS } from './battle/keys';
  import HomeScreen from './home/HomeScreen.svelte';
  import MusterScreen from './muster/MusterScreen.svelte';
  import { REPLAY_KEYS } from './replay/keys';
  import { SCENARIO_KEYS } from './scenario/keys';
  import type { Screen, Session } from './session/session.svelte';
  import { COMMON_KEYS, commandFor } from './session/shortcuts';
  import { GRID_KEYS } from './spreadsheet/cursor.svelte';
  import KeysDialog from './ui/KeysDialog.svelte';
  import MessageLayer from './ui/MessageLayer.svelte';
  import type { KeyGroup } from './ui/keys';
  import { WorkerFailure } from './ui/worker';
  import UmpireScreen from './umpire/UmpireScreen.svelte';
  import { UMPIRE_KEYS } from './umpire/keys';

  const KEYS: Partial<Record<Screen, KeyGroup[]>> = {
    home: BATTLE_KEYS,
    muster: BATTLE_KEYS,
    battle: BATTLE_KEYS,
    umpire: UMPIRE_KEYS,
    replay: [REPLAY_KEYS],
    workshop: [GRID_KEYS],
    scenario: SCENARIO_KEYS,
  };

  const { session }: { session: Session } = $props();

  const title = $derived(session.current ? `${session.current.name} – Sandtable` : 'Sandtable');
  $effect(() => {
    void session.host.setStatus({ title, unsaved: session.unsavedWork.map(({ name }) => name) });
  });

  function onkeydown(event: KeyboardEvent): void {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    void session.command(command);
  }

  function reportBug(error: unknown): void {
    const message = error instanceof Error ? error.message : String(error);
    if (error instanceof WorkerFailure) {
      const comfort =
        'Nothing is lost. Try again; if it keeps failing, save and restart Sandtable.';
      return session.messages.report(
        'A background task stopped',
        [{ code: 'worker', message }],
        comfort,
      );
    }
    const advice = 'This is a fault in Sandtable. Your work is still open, and you can save it.';
    session.messages.report('Something went wrong', [{ code: 'bug', message }], advice);
  }
</script>

<svelte:window
  {onkeydown}
  onerror={(event) => event instanceof ErrorEvent && event.error && reportBug(event.error)}
  onunhandledrejection={(event) => {
    if (event.reason instanceof WorkerFailure) event.preventDefault();
    reportBug(event.reason);
  }}
/>

<div class="app">
  <TopBar {session} />
  {#if session.screen === 'battle' && session.game}
    {#key session.game}<BattleScreen {session} game={session.game} />{/key}
  {:else if session.screen === 'umpire'}
    <UmpireScreen {session} />
  {:else if session.screen === 'replay' && session.game}
    {#await import('./replay/ReplayScreen.svelte') then { default: ReplayScreen }}
      <ReplayScreen {session} game={session.game} />
    {/await}
  {:else if session.screen === 'report' && session.game}
    {#await import('./replay/ReportScreen.svelte') then { default: ReportScreen }}
      <ReportScreen {session} game={session.game} />
    {/await}
  {:else if session.screen === 'muster' && session.mustered}
    <MusterScreen {session} muster={session.mustered} />
  {:else if session.screen === 'workshop'}
    {#await import('./workshop/WorkshopScreen.svelte') then { default: WorkshopScreen }}
      <WorkshopScreen {session} />
    {/await}
  {:else if session.screen === 'scenario'}
    {#await import('./scenario/ScenarioScreen.svelte') then { default: ScenarioScreen }}
      <ScenarioScreen {session} />
    {/await}
  {:else if session.screen === 'print'}
    {#await import('./print/PrintScreen.svelte') then { default: PrintScreen }}
      <PrintScreen {session} />
    {/await}
  {:else}
    <HomeScreen {session} />
  {/if}
</div>

{#if session.keysShown}
  <KeysDialog
    groups={[...(KEYS[session.screen] ?? []), COMMON_KEYS]}
    onclose={() => (session.keysShown = false)}
  />
{/if}
{#if session.playtested}
  {const scenario = $derived(session.playtested)}
  {#await import('./playtest/PlaytestDialog.svelte') then { default: PlaytestDialog }}
    <PlaytestDialog {session} {scenario} onclose={() => (session.playtested = null)} />
  {/await}
{/if}
<MessageLayer messages={session.messages} />

<style>
  .app {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100vh;
  }
</style>
