<script lang="ts">
  import type { View, Viewer } from '#shared/battle/view';
  import Briefings from '../play/Briefings.svelte';
  import Log from '../play/Log.svelte';
  import { shortSideName } from '../play/heading';
  import type { Game } from '../session/game.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import Players from './Players.svelte';
  import UnitList from './UnitList.svelte';

  interface Props {
    game: Game;
    view: View;
    viewer: Viewer;
    peeking: boolean;
    onpick: (unit: string) => void;
  }

  let { game, view, viewer, peeking = $bindable(), onpick }: Props = $props();
  let tab = $state<'Log' | 'Units' | 'Briefing'>('Log');
  let reasons = $state(false);
</script>

<Tabs label="Records" tabs={['Log', 'Units', 'Briefing']} bind:current={tab}>
  {#if tab === 'Log'}
    <Log battle={game.battle} {viewer} {reasons} />
  {:else if tab === 'Units'}
    <UnitList {view} {onpick} />
  {:else}
    <div class="briefing stack">
      {#if viewer === 'public'}
        <p class="muted">Each side’s briefings are secret. Tick Peek to read your own.</p>
      {/if}
      <Briefings {view} />
      {#if !view.verdict}<Players {game} {view} />{/if}
    </div>
  {/if}
</Tabs>
{#if view.seats.some(Boolean)}
  <label class="row muted small">
    <input type="checkbox" bind:checked={reasons} /> Log the computer's reasons
  </label>
{:else if view.acting !== null}
  <label class="row muted small" title="Its briefings, fire plans and reinforcements">
    <input type="checkbox" bind:checked={peeking} /> Peek at {shortSideName(view, view.acting)}’s
    secrets
  </label>
{/if}

<style>
  .briefing {
    font-size: 0.92rem;
  }

  /* In a short window the panel scrolls, and this stays at its foot. */
  label {
    position: sticky;
    bottom: -0.5rem;
    margin-block: -0.25rem -0.5rem;
    padding-block: 0.25rem 0.5rem;
    background: var(--surface);
  }
</style>
