<script lang="ts">
  import type { Verdict } from '#shared/battle/state/state';
  import { describeVerdict, describeWinner } from '#shared/present/narration/verdicts';
  import type { Game } from '../session/game.svelte';
  import type { Session } from '../session/session';

  const {
    session,
    game,
    verdict,
  }: { session: Session<'screens' | 'battles'>; game: Game; verdict: Verdict } = $props();
  const { state } = $derived(game.battle);
</script>

<div class="outcome stack side-{verdict.winner}">
  <h2 class="side-colour">{describeWinner(state, verdict)}</h2>
  <p>{describeVerdict(state, verdict)} {state.setting.name} ended on turn {state.turn}.</p>
  <div class="row wrap">
    <button onclick={() => session.screens.show('replay')}>Replay</button>
    <button onclick={() => session.screens.show('report')}>Report</button>
    <button onclick={() => game.save()}>Save the battle</button>
    {#if state.campaign}
      <button class="primary" onclick={() => session.battles.makeCamp(game)}>
        On with the campaign
      </button>
    {:else}
      <button class="primary" onclick={() => session.battles.startNextGroup(game)}>
        Keep and play again
      </button>
    {/if}
  </div>
  {#if verdict.reason === 'broken' || verdict.reason === 'bothBroken'}
    <p class="muted">
      Undo takes back a slip. To play on, overrule: give the broken army strength or another unit.
    </p>
  {:else if verdict.reason === 'condition'}
    <p class="muted">Undo takes back a slip.</p>
  {/if}
</div>

<style>
  .outcome {
    gap: 0.8rem;
    align-items: center;
    margin: auto;
    text-align: center;
  }

  .row {
    justify-content: center;
  }

  h2 {
    font-size: 3rem;
  }
</style>
