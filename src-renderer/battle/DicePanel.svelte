<script lang="ts">
  import { eventsFor } from '#shared/battle/news';
  import type { BattleEvent } from '#shared/battle/state/events';
  import { type View } from '#shared/battle/view';
  import { newsOfTurn } from '#shared/present/turnEvents';
  import News from '../play/News.svelte';
  import DiceSource from '../play/tray/DiceSource.svelte';
  import Owed from '../play/tray/Owed.svelte';
  import Tray from '../play/tray/Tray.svelte';
  import { lastRoll } from '../play/tray/lastRoll';
  import { describeOccasion } from '../play/tray/soFar';
  import { type Game, diceSource } from '../session/game.svelte';
  import { afterPaint } from '../ui/afterPaint';
  import { handAskedFor } from './hand';

  const { game, view }: { game: Game; view: View } = $props();
  /** A hand of cards has a panel of its own. */
  const owed = $derived(handAskedFor(view) ? null : view.owed);
  const isChoice = $derived(owed?.kind === 'question');
  const events = $derived(eventsFor(view, lastRoll(game.battle)));

  // Laying out a melee's dice is as slow as drawing the board. They start invisible and tumble in,
  // so they can wait one frame while the board is painted.
  const roll = $derived(events[0]);
  let laidOut = $state.raw<BattleEvent>();
  $effect(() => {
    const next = roll;
    return afterPaint(() => (laidOut = next));
  });
</script>

<section class="stack" aria-label="Dice tray">
  <div class="row spread">
    <h2 class="eyebrow">{isChoice ? 'A choice' : owed ? 'Your roll' : 'Last roll'}</h2>
    <DiceSource source={diceSource.value} onchange={(source) => game.rollWith(source)} />
  </div>
  <div class="card">
    {#if owed}
      {const blow = $derived(describeOccasion(view, owed))}
      {#if blow}<p class="blow muted">{blow}</p>{/if}
      <Owed battle={game.battle} {view} request={owed} onact={(action) => game.act(action)} />
      {#if isChoice && events.length > 0}<div class="rolled"><Tray {view} {events} /></div>{/if}
    {:else if events.length > 0}
      {#if laidOut === roll}<Tray {view} {events} />{/if}
    {:else}
      <p class="muted">
        No dice yet. Select a unit and point at an enemy to see the odds before you commit.
      </p>
    {/if}
  </div>
</section>
<News news={newsOfTurn(game.battle, view, owed?.kind === 'dice' ? [] : events)} />

<style>
  section {
    container-type: inline-size;
  }

  .blow {
    margin-bottom: 0.4rem;
  }

  .rolled {
    margin-top: 0.6rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--border);
  }

  /* Smaller dice, so that a pool of eight still fits on one line. */
  @container (max-width: 21rem) {
    .card {
      --die: 1.3rem;
    }
  }
</style>
