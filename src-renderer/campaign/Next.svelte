<!-- Where the campaign stands, and the one thing to do next. -->
<script lang="ts">
  import { viewFor } from '#shared/battle/view';
  import { isCamp, settleCamp } from '#shared/campaign/camp';
  import {
    campAfterWalkover,
    leaveCamp,
    nextScenario,
    progressOf,
    walkoverIn,
  } from '#shared/campaign/march';
  import { describeResult, isEnding, stopNow } from '#shared/campaign/road';
  import { describeTurn } from '#shared/present/narration/line';
  import { describeVerdict } from '#shared/present/narration/verdicts';
  import type { Scenario } from '#shared/rules/schema/scenario';
  import type { Seats } from '#shared/rules/schema/seat';
  import { nameIn } from '#shared/util/lists';
  import DiceSource from '../play/tray/DiceSource.svelte';
  import Owed from '../play/tray/Owed.svelte';
  import { type Game, diceSource, freshSeed } from '../session/game.svelte';
  import type { Session } from '../session/session';

  interface Props {
    session: Session<'battles' | 'mustering'>;
    game: Game;
    onreport: () => void;
  }

  const { session, game, onreport }: Props = $props();
  const { battles } = $derived(session);
  const { state } = $derived(game.battle);
  const { plan, fought } = $derived(progressOf(state));
  const stop = $derived(stopNow({ plan, fought }));
  const last = $derived(fought.at(-1));

  function muster(): void {
    const [camp, from] = [state, game];
    const begin = (scenario: Scenario, seats: Seats | null): Promise<boolean> => {
      const battle = leaveCamp(camp, scenario, freshSeed(), seats, { then: diceSource.value });
      // The camp may have been closed, or undone, while the battle was being set up.
      return from.battle.state === camp ? battles.goOn(from, battle) : battles.takeUp(battle);
    };
    session.mustering.offer(nextScenario(camp), { begin });
  }
</script>

<section class="card accented stack" aria-label="What comes next" aria-live="polite">
  {#if isEnding(stop)}
    <p class="eyebrow">The campaign is over</p>
    <h3 class="side-colour side-{stop.winner}">{stop.name}</h3>
    <p><strong>{describeResult(plan.sides, stop.winner)}.</strong> {stop.text}</p>
    <div class="row">
      <button class="primary" onclick={onreport}>Read the report</button>
      <button onclick={() => battles.startCampaign(plan)}>Begin again</button>
    </div>
  {:else if !isCamp(state)}
    <p class="eyebrow">Battle {fought.length + 1}</p>
    <h3>{stop.name}</h3>
    <p>
      {#if state.verdict}
        <strong>{describeResult(plan.sides, state.verdict.winner)}.</strong>
        {describeVerdict(state, state.verdict)}
      {:else}
        {describeTurn(state)}. The rolls show the units as they marched in.
      {/if}
    </p>
    <div class="row">
      {#if state.verdict}
        <button class="primary" data-once onclick={() => battles.makeCamp(game)}>
          On with the campaign
        </button>
      {/if}
      <button class={{ primary: !state.verdict }} onclick={() => battles.show()}>
        Back to the battle
      </button>
    </div>
  {:else if state.owed}
    <div class="row spread">
      <p class="eyebrow">After {nameIn(plan.battles, last?.battle ?? '')}</p>
      <DiceSource source={diceSource.value} onchange={(source) => game.rollWith(source)} />
    </div>
    <h3>In camp</h3>
    {#if state.owed.kind === 'dice' && diceSource.value === 'app'}
      <p>Each unit now rolls to recover. Pick one to see its odds.</p>
      <button class="primary" data-once onclick={() => game.act({ type: 'roll', dice: null })}>
        Roll for every unit
      </button>
    {:else}
      <Owed
        battle={game.battle}
        view={viewFor('host', state)}
        request={state.owed}
        onact={(action) => game.act(action)}
      />
      <button data-once onclick={() => game.change(settleCamp(game.battle))}>
        Leave the rest to the app
      </button>
    {/if}
  {:else}
    {const walkover = $derived(walkoverIn(state))}
    <p class="eyebrow">{last ? `Battle ${fought.length + 1}` : 'The first battle'}</p>
    <h3>{stop.name}</h3>
    <p>{walkover ? walkover.outcome : stop.summary}</p>
    {#if walkover}
      <button
        class="primary"
        data-once
        onclick={() => battles.goOn(game, campAfterWalkover(state, freshSeed()))}
      >
        March on without a fight
      </button>
    {:else}
      <button class="primary" data-once onclick={muster}>Set up the battle</button>
    {/if}
  {/if}
</section>

<style>
  h3 {
    font-size: 1.8rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .row > .primary {
    flex: 1;
  }
</style>
