<script lang="ts">
  import { onMount } from 'svelte';
  import type { PlayerFeed } from '#shared/host';
  import { keepImages } from '#shared/pictures/album';
  import { hasUnits } from '#shared/present/rosters';
  import Board from '../board/Board.svelte';
  import SideColours from '../pictures/SideColours.svelte';
  import Rosters from '../play/Rosters.svelte';
  import SideMark from '../play/SideMark.svelte';
  import Strengths from '../play/Strengths.svelte';
  import BigDice from './BigDice.svelte';
  import type { PicturesMessage } from './sentPictures';
  import type { Show } from './show';

  const { feed }: { feed: PlayerFeed } = $props();

  let show = $state.raw<Show | null>(null);
  let hostLost = $state(false);

  function receive(text: string): void {
    const next = JSON.parse(text) as Show | PicturesMessage | null;
    if (next && 'pictures' in next) return keepImages(next.pictures);
    const [old, scene] = [show?.board?.scene.ground, next?.board?.scene];
    // The board repaints its terrain when handed a new object, so unchanged ground keeps the old one.
    if (old && scene && JSON.stringify(old) === JSON.stringify(scene.ground)) scene.ground = old;
    show = next;
  }

  /** A browser allows this only from a gesture in this window. */
  function toggleFullScreen(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    else void document.documentElement.requestFullscreen();
  }

  onMount(() => feed.follow(receive));
  onMount(() => feed.watchHost?.((lost) => (hostLost = lost)));
</script>

<svelte:window ondblclick={toggleFullScreen} />

<SideColours colours={show?.colours} />

{#if show}
  {const { title, heading, board, rosters, counters, card, news, rolls, lines } = $derived(show)}
  {const bare = $derived(!rosters.some(hasUnits))}
  <main class={{ bare }}>
    {#if board}
      <div class="board" inert>
        <Board
          scene={board.scene}
          choices={board.choices}
          cues={board.cues}
          describe={(square) => board.words[square] ?? square}
          ongesture={() => undefined}
        />
      </div>
    {:else if !bare}
      <Rosters {rosters} />
    {/if}
    <aside class="stack">
      <header class="side-{heading.side}" role="status">
        <p class="muted when"><span>{heading.when}</span> <span>{title}</span></p>
        <h1 class={['few-lines', { long: heading.who.length > 16 }]}>
          {#if heading.side !== null}<SideMark side={heading.side} />{/if}
          {heading.who}
        </h1>
        <p class="detail few-lines">{heading.detail}</p>
      </header>
      {#if card}
        <section class="played side-{card.side}" aria-label="Card in play">
          <p class="row spread">
            <strong class="one-line">{card.name}</strong> <small>{card.left}</small>
          </p>
          <p class="few-lines">{card.text}</p>
        </section>
      {/if}
      <Strengths {rosters} {counters} />
      {#if news.length > 0}
        <section class="news" aria-label="Events">
          {#each news as { side, subject, text }, index (index)}
            <p class="few-lines">
              <strong class="side-{side} side-colour">{subject}</strong>
              {subject && '·'}
              {text}
            </p>
          {/each}
        </section>
      {/if}
      <BigDice {rolls} />
      <div class="lines" role="log">
        {#each lines.toReversed() as { side, subject, text }, index (index)}
          <p><strong class="side-{side} side-colour">{subject}</strong> {text}</p>
        {/each}
      </div>
    </aside>
  </main>
{:else}
  <main class="waiting">
    <h1>Sandtable</h1>
    <p class="muted">The battle will appear here when the host starts one.</p>
  </main>
{/if}
<p class="hint">Double-click for full screen</p>

{#if hostLost}
  <div class="veil">
    <div class="card stack" role="alert">
      <h2>Waiting for the host</h2>
      <p>The host's tab is lost. These figures may be out of date.</p>
      <p class="muted">
        Open Sandtable again, and this screen will reconnect. In a tab that is already open, choose
        Game, then Player screen.
      </p>
    </div>
  </div>
{/if}

<style>
  /* Everything is sized by the window, so that any projector shows the same picture. */
  :global(html:root) {
    overflow: hidden;
    font-size: min(3.1vh, 1.9vw);
    user-select: none;
  }

  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 20rem;
    gap: 1rem;
    height: 100vh;
    padding: 0.6rem 1rem 0.6rem 0.7rem;
  }

  /* With only numbers in play, the dice have the whole screen. */
  .bare {
    grid-template-columns: minmax(0, 1fr);
  }

  .board :global([aria-label='Zoom']) {
    display: none;
  }

  h1 {
    color: var(--side, var(--accent));
    font-size: 2.4rem;
  }

  header h1.long {
    font-size: 1.6rem;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  /* The scenario's name wraps out of sight when there is no room for it. */
  .when {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 1em;
    height: 1lh;
    overflow: hidden;
  }

  header {
    --lines: 4;
  }

  header .detail {
    font-size: 1.1rem;
    font-weight: 600;
    line-height: 1.25;
  }

  .played,
  .news {
    --lines: 2;

    flex: none;
    padding: 0.15rem 0.5rem;
    border-left: 0.25rem solid var(--side, var(--accent));
    border-radius: 0.3rem;
    background: var(--panel);
    font-size: 0.8rem;
    line-height: 1.25;
  }

  .played strong {
    font: 700 1.15rem/1.2 var(--serif);
  }

  .played small {
    flex: none;
  }

  /* The newest line is at the foot. One that does not fit whole wraps into a hidden column. */
  .lines {
    display: flex;
    flex: none;
    flex-flow: column-reverse wrap;
    height: 5.25em;
    overflow: hidden;
    font-size: 0.85rem;
    line-height: 1.3;
  }

  .lines p {
    width: 100%;
  }

  .waiting {
    display: flex;
    flex-direction: column;
    place-content: center;
    text-align: center;
  }

  .hint {
    position: fixed;
    bottom: 1rem;
    left: 1.5rem;
    padding: 0.2rem 0.6rem;
    border-radius: 0.3rem;
    background: var(--panel);
    font-size: 0.7rem;
    opacity: 0;
    animation: linger 6s step-end;
  }

  @keyframes linger {
    from {
      opacity: 1;
    }
  }

  @media (display-mode: fullscreen) {
    .hint {
      display: none;
    }
  }

  .veil {
    position: fixed;
    inset: 0;
    z-index: 10;
    display: grid;
    place-items: center;
    background: #0008;
  }

  .card {
    max-width: 32rem;
    padding: 1rem 1.4rem;
    text-align: center;
  }

  h2 {
    color: var(--warning);
    font-size: 2rem;
  }

  .veil .muted {
    font-size: 0.8rem;
  }
</style>
