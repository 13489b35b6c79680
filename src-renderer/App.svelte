<script lang="ts">
  import TopBar from './TopBar.svelte';
  import BattleScreen from './battle/BattleScreen.svelte';
  import { battleKeys } from './battle/keyList';
  import { onImageDamaged } from './board/images';
  import HomeScreen from './home/HomeScreen.svelte';
  import MusterScreen from './muster/MusterScreen.svelte';
  import PictureCatcher from './pictures/PictureCatcher.svelte';
  import SideColours from './pictures/SideColours.svelte';
  import { REPLAY_KEYS } from './replay/keys';
  import { SCENARIO_KEYS } from './scenario/keys';
  import { COMMON_KEYS, commandFor } from './session/commands';
  import type { Screen } from './session/screens.svelte';
  import type { WholeSession } from './session/session';
  import { coloursOnShow } from './session/sideColours';
  import { GRID_KEYS } from './spreadsheet/cursor.svelte';
  import KeysDialog from './ui/KeysDialog.svelte';
  import MessageLayer from './ui/MessageLayer.svelte';
  import type { KeyGroup } from './ui/keys';
  import { WorkerFailure } from './ui/worker';
  import UmpireScreen from './umpire/UmpireScreen.svelte';
  import { umpireKeys } from './umpire/keys';

  const KEYS: Partial<Record<Screen, KeyGroup[]>> = {
    home: battleKeys(),
    muster: battleKeys(),
    umpire: umpireKeys(),
    replay: [REPLAY_KEYS],
    workshop: [GRID_KEYS],
    scenario: [...SCENARIO_KEYS, GRID_KEYS],
  };

  const { session }: { session: WholeSession } = $props();
  const { host, messages, screens, commands } = $derived(session);
  const game = $derived(session.battles.open);

  const keys = $derived.by(() => {
    if (screens.current === 'battle') return battleKeys(game?.battle.state);
    return screens.current === 'umpire' ? umpireKeys(game?.battle.state) : KEYS[screens.current];
  });
  const title = $derived(commands.current ? `${commands.current.name} – Sandtable` : 'Sandtable');
  $effect(() => {
    void host.setStatus({ title, unsaved: commands.unsavedWork.map(({ name }) => name) });
  });

  function onkeydown(event: KeyboardEvent): void {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    void commands.run(command);
  }

  onImageDamaged((name) => {
    messages.report(
      `Could not show ${name}`,
      [],
      'The picture is damaged. Add it again in the editor.',
    );
  });

  function askWhere({ name }: File): void {
    const advice =
      'Go to Terrain to put it under the grid, or pick a unit under Units. Then drop or paste it again.';
    messages.report(`Where should ${name} go?`, [], advice);
  }

  function reportBug(error: unknown): void {
    const message = error instanceof Error ? error.message : String(error);
    if (error instanceof WorkerFailure) {
      const comfort =
        'Nothing is lost. Try again; if it keeps failing, save and restart Sandtable.';
      return messages.report('A background task stopped', [{ code: 'worker', message }], comfort);
    }
    const advice = 'This is a fault in Sandtable. Your work is still open, and you can save it.';
    messages.report('Something went wrong', [{ code: 'bug', message }], advice);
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

<PictureCatcher onstray={screens.current === 'scenario' ? askWhere : undefined} />
<SideColours colours={coloursOnShow(session)} />

<div class="app below-bar">
  <TopBar {session} />
  {#if screens.current === 'battle' && game}
    {#key game}<BattleScreen {session} {game} />{/key}
  {:else if screens.current === 'umpire'}
    <UmpireScreen {session} />
  {:else if screens.current === 'replay' && game}
    {#await import('./replay/ReplayScreen.svelte') then { default: ReplayScreen }}
      <ReplayScreen {session} {game} />
    {/await}
  {:else if screens.current === 'report' && game}
    {#await import('./replay/ReportScreen.svelte') then { default: ReportScreen }}
      <ReportScreen {session} {game} />
    {/await}
  {:else if screens.current === 'muster' && session.mustering.current}
    <MusterScreen {session} muster={session.mustering.current} />
  {:else if screens.current === 'workshop'}
    {#await import('./workshop/WorkshopScreen.svelte') then { default: WorkshopScreen }}
      <WorkshopScreen {session} />
    {/await}
  {:else if screens.current === 'scenario'}
    {#await import('./scenario/ScenarioScreen.svelte') then { default: ScenarioScreen }}
      <ScenarioScreen {session}>
        <!-- No screen imports another, so the Workshop's editors are lent to this one here. -->
        {#snippet ownRules(draft, wanted)}
          {#await import('./workshop/OwnRules.svelte') then { default: OwnRules }}
            <OwnRules {session} {draft} {wanted} />
          {/await}
        {/snippet}
      </ScenarioScreen>
    {/await}
  {:else if screens.current === 'campaign' && game?.battle.state.campaign}
    {#await import('./campaign/CampaignScreen.svelte') then { default: CampaignScreen }}
      {#key game}<CampaignScreen {session} {game} />{/key}
    {/await}
  {:else if screens.current === 'campaignEditor' && session.campaigns.open}
    {const open = $derived(session.campaigns.open)}
    {#await import('./campaign/EditorScreen.svelte') then { default: EditorScreen }}
      {#key open}
        <EditorScreen {session} draft={open}>
          {#snippet rules(draft, wanted)}
            {#await import('./workshop/CampaignRules.svelte') then { default: CampaignRules }}
              <CampaignRules {session} {draft} {wanted} />
            {/await}
          {/snippet}
        </EditorScreen>
      {/key}
    {/await}
  {:else if screens.current === 'print'}
    {#await import('./print/PrintScreen.svelte') then { default: PrintScreen }}
      <PrintScreen {session} />
    {/await}
  {:else}
    <HomeScreen {session} />
  {/if}
</div>

{#if screens.keysShown}
  <KeysDialog groups={[...(keys ?? []), COMMON_KEYS]} onclose={() => (screens.keysShown = false)} />
{/if}
{#if screens.playtested}
  {const scenario = $derived(screens.playtested)}
  {#await import('./playtest/PlaytestDialog.svelte') then { default: PlaytestDialog }}
    <PlaytestDialog {session} {scenario} onclose={() => (screens.playtested = null)} />
  {/await}
{/if}
<MessageLayer {messages} />

<style>
  .app {
    height: 100vh;
  }
</style>
