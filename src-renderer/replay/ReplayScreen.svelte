<script lang="ts">
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import { untrack } from 'svelte';
  import { hasBoard } from '#shared/battle/battlefield/battlefields';
  import { eventsFor } from '#shared/battle/news';
  import { WHOLE_GAME } from '#shared/battle/state/forces';
  import { viewFor } from '#shared/battle/view';
  import { asFought, episodesOf, onlookerOf } from '#shared/present/report/episodes';
  import { turningPointsOf } from '#shared/present/report/turningPoints';
  import { hasUnits, rostersOf } from '#shared/present/rosters';
  import { declaredArrows, sceneOf } from '#shared/present/scene';
  import { describeForce } from '#shared/present/standings';
  import { watchedView } from '#shared/present/unseenGoes';
  import Board from '../board/Board.svelte';
  import Log from '../play/Log.svelte';
  import Rosters from '../play/Rosters.svelte';
  import Strengths from '../play/Strengths.svelte';
  import { badgesOf } from '../play/badges';
  import CardInPlay from '../play/cards/CardInPlay.svelte';
  import { sectionChoices } from '../play/cards/sections';
  import { cuesFor } from '../play/cues';
  import { headingOf } from '../play/heading';
  import Tray from '../play/tray/Tray.svelte';
  import { lastRoll } from '../play/tray/lastRoll';
  import { describeSquare } from '../play/wording';
  import type { Game } from '../session/game.svelte';
  import type { Session } from '../session/session';
  import { isFreeKey } from '../ui/keys';
  import Scrubber from './Scrubber.svelte';
  import TakeSide from './TakeSide.svelte';
  import { moveFor } from './keys';
  import { Replay } from './replay.svelte';

  const { session, game }: { session: Session<'screens' | 'battles'>; game: Game } = $props();

  let scrubber: { focus: () => void } | undefined = $state();
  let offeringSide = $state(false);

  const whole = $derived(asFought(game.battle));
  const replay = $derived(new Replay(whole));
  const viewer = $derived(onlookerOf(whole.state));
  const points = $derived(turningPointsOf(episodesOf(whole, viewer), viewFor(viewer, whole.state)));

  const { battle } = $derived(replay);
  const view = $derived(watchedView(viewer, battle.state));
  const rolled = $derived(eventsFor(view, lastRoll(battle)));
  const heading = $derived(headingOf(view));
  const rosters = $derived(rostersOf(view));
  const cues = $derived(
    cuesFor(
      untrack(() => view),
      replay.latest,
    ),
  );

  // The player screen follows the replay, so that the room can watch it.
  $effect(() => {
    session.battles.replayed = replay;
    return () => (session.battles.replayed = null);
  });

  function branchHere(): void {
    replay.goTo(replay.at);
    if (view.seats.includes(null)) void session.battles.startBranch(game, battle);
    else offeringSide = true;
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = isFreeKey(event) && moveFor(event, replay);
    if (!move) return;
    event.preventDefault();
    move();
  }
</script>

<svelte:window {onkeydown} />

<main>
  <div class="column stack scrolls">
    <div role="status">
      <p class="eyebrow">Replay · {heading.when}</p>
      <h2
        class={[`panel-title side-colour side-${heading.side}`, { long: heading.who.length > 24 }]}
      >
        {heading.who}
      </h2>
    </div>
    <Strengths {rosters} counters={describeForce(view, WHOLE_GAME)} />
    <div class="fill"><Log {battle} {viewer} /></div>
  </div>
  <div class="centre">
    {#if hasBoard(view)}
      <Board
        scene={sceneOf(view)}
        choices={{
          declared: declaredArrows(view),
          badges: badgesOf(view),
          ...sectionChoices(view),
        }}
        {cues}
        describe={(square) => describeSquare(view, {}, square)}
        ongesture={({ type }) => type === 'pick' && scrubber?.focus()}
      />
    {:else if rosters.some(hasUnits)}
      <Rosters {rosters} />
    {:else}
      <p class="muted">No units are in play, only numbers.</p>
    {/if}
  </div>
  <div class="column stack scrolls">
    <div class="row actions">
      <button
        disabled={view.verdict !== null}
        title="Keeps this game, and starts another from here with new dice"
        data-once
        onclick={branchHere}
      >
        <GitBranch size="1.1em" /> Branch from here
      </button>
      <button onclick={() => session.screens.show('report')}>Battle report</button>
    </div>
    {#if points.length > 0}
      <section class="card points" aria-labelledby="turning-points">
        <h2 id="turning-points" class="eyebrow">Turning points</h2>
        {#each points as { cursor, turn, side, title, text }, index (index)}
          <button
            class="quiet side-{side} list-button side-colour"
            title={text}
            aria-current={replay.stopAt(cursor) === replay.at ? 'step' : undefined}
            onclick={() => replay.goTo(replay.stopAt(cursor))}
          >
            <span class="muted">Turn {turn}</span>
            {title}
          </button>
        {/each}
      </section>
    {/if}
    <CardInPlay {view} />
    {#if rolled.length > 0}
      <section class="card stack" aria-labelledby="last-roll">
        <h2 id="last-roll" class="eyebrow">Last roll</h2>
        <Tray {view} events={rolled} />
      </section>
    {/if}
  </div>
  <Scrubber bind:this={scrubber} {replay} {points} />
</main>

{#if offeringSide}
  <TakeSide
    {view}
    onpick={(side) => {
      offeringSide = false;
      void session.battles.startBranch(game, battle, side);
    }}
    onclose={() => (offeringSide = false)}
  />
{/if}

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 19.5rem minmax(0, 1fr) 23.5rem;
  }

  .centre {
    padding-block: 0.6rem;
  }

  .centre > p {
    margin-top: 30vh;
    text-align: center;
  }

  .column {
    gap: 0.75rem;
    padding: 0.7rem 0.85rem;
  }

  .long {
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }

  .actions button {
    flex: auto;
  }

  .points button {
    padding: 0.15rem 0.3rem;
  }

  .points button[aria-current] {
    background: var(--raised);
  }

  .points span {
    flex: 0 0 3.6rem;
  }
</style>
