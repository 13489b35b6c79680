<script lang="ts">
  import type { BattleView } from '#shared/battle/state';
  import type { Viewer } from '#shared/battle/view';
  import { SIDES } from '#shared/model/side';
  import type { Game } from '../session/game.svelte';
  import Log from '../ui/Log.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { armyStrengthWord } from '../ui/party/words';
  import Players from './Players.svelte';
  import UnitList from './UnitList.svelte';

  interface Props {
    game: Game;
    view: BattleView;
    viewer: Viewer;
    peeking: boolean;
    onpick: (unit: string) => void;
  }

  let { game, view, viewer, peeking = $bindable(), onpick }: Props = $props();
  let tab = $state<'Log' | 'Units' | 'Briefing'>('Log');
  let reasons = $state(false);

  const { setting, ruleset, objectives } = $derived(view);
</script>

<Tabs label="Records" tabs={['Log', 'Units', 'Briefing']} bind:current={tab}>
  {#if tab === 'Log'}
    <Log battle={game.battle} {viewer} {reasons} />
  {:else if tab === 'Units'}
    <UnitList {view} {onpick} />
  {:else}
    <div class="briefing stack">
      {#each SIDES as side (side)}
        {const { name, briefing } = $derived(setting.sides[side])}
        {#if briefing}<p><strong class="side-{side}">{name}.</strong> {briefing}</p>{/if}
      {/each}
      <p>
        An army breaks on losing {ruleset.victory.breakPercent}% of its {armyStrengthWord(ruleset)}.
        After turn {setting.turnLimit},
        {objectives.length > 0
          ? 'objective points decide, then losses'
          : 'the smaller share lost wins'}.
      </p>
      {#each [setting.notes, ruleset.notes].filter(Boolean) as notes, index (index)}
        <p class="muted">{notes}</p>
      {/each}
      {#if !view.verdict}<Players {game} {view} />{/if}
    </div>
  {/if}
</Tabs>
{#if view.seats.some(Boolean)}
  <label class="row muted">
    <input type="checkbox" bind:checked={reasons} /> Log the computer's reasons
  </label>
{:else if view.acting !== null}
  <label class="row muted">
    <input type="checkbox" bind:checked={peeking} /> Peek at {setting.sides[view.acting].name}’s
    fire plans and briefing
  </label>
{/if}

<style>
  .briefing {
    font-size: 0.92rem;
  }

  strong {
    color: var(--side);
  }

  p.muted {
    white-space: pre-line;
  }

  label {
    font-size: 0.85rem;
  }
</style>
