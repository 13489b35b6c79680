<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { onMount } from 'svelte';
  import type { TurningPoint } from '#shared/present/report/turningPoints';
  import { Preference } from '../ui/preference.svelte';
  import type { Replay } from './replay.svelte';

  const { replay, points }: { replay: Replay; points: readonly TurningPoint[] } = $props();

  /** How many milliseconds each action is shown for. A fight is shown for twice as long. */
  const BEATS = { Slow: 1500, Normal: 700, Fast: 220 };
  const speed = new Preference('replaySpeed', ['Normal', 'Slow', 'Fast']);

  const { at, last, stops, turnStarts } = $derived(replay);
  const share = (stop: number): string => `${(100 * stop) / Math.max(1, last)}%`;

  let slider: HTMLElement;

  /** The replay's keys need the focus here: a button would take Space, and the board the arrows. */
  export function focus(): void {
    slider.focus();
  }

  onMount(focus);

  $effect(() => {
    if (!replay.playing) return undefined;
    const fought = stops[at]?.events.some(({ type }) => type === 'struck');
    const timer = setTimeout(() => replay.advance(), BEATS[speed.value] * (fought ? 2 : 1));
    return () => clearTimeout(timer);
  });
</script>

<section class="row full-width" aria-label="Timeline">
  <button
    aria-label="Back one action"
    title="Back (←)"
    disabled={at === 0}
    onclick={() => replay.goTo(at - 1)}
  >
    <ChevronLeft size="1.4em" />
  </button>
  <button class="primary play" data-once disabled={last === 0} onclick={() => replay.toggle()}>
    {#if replay.playing}<Pause size="1.1em" /> Pause{:else}<Play size="1.1em" /> Play{/if}
  </button>
  <button
    aria-label="On one action"
    title="On (→)"
    disabled={at === last}
    onclick={() => replay.goTo(at + 1)}
  >
    <ChevronRight size="1.4em" />
  </button>
  <div class="track">
    <div class="marks">
      {#each turnStarts as start, index (start.at)}
        <button
          class="quiet turn"
          aria-label="Turn {start.turn}"
          aria-current={start.turn === stops[at]?.turn ? 'step' : undefined}
          style:left={share(start.at)}
          style:width={share((turnStarts[index + 1]?.at ?? last) - start.at)}
          onclick={() => replay.goTo(start.at)}
        >
          {index === 0 ? 'Turn ' : ''}{start.turn}
        </button>
      {/each}
    </div>
    <input
      bind:this={slider}
      type="range"
      aria-label="Action"
      aria-valuetext="Turn {stops[at]?.turn}, action {at} of {last}"
      max={last}
      bind:value={() => at, (value) => replay.goTo(value)}
    />
    <div class="marks points" aria-hidden="true">
      {#each points as { cursor, side, title }, index (index)}
        <span class="side-{side} side-colour" {title} style:left={share(replay.stopAt(cursor))}>
          ▲
        </span>
      {/each}
    </div>
  </div>
  <select aria-label="Speed" bind:value={speed.value}>
    {#each Object.keys(BEATS) as name (name)}<option>{name}</option>{/each}
  </select>
</section>

<style>
  section {
    padding: 0.4rem 0.85rem 0.2rem;
    border-top: 1px solid var(--border);
    background: var(--bar);
  }

  .play {
    width: 6rem;
  }

  .track {
    flex: 1;
    margin-inline: 0.6rem;
  }

  input {
    display: block;
    width: 100%;
    margin: 0;
    padding: 0;
    border: 0;
    outline-offset: -1px;
  }

  /* Inset by half the slider's thumb, so that each mark lines up with it. */
  .marks {
    position: relative;
    height: 1.5rem;
    margin-inline: 8px;
  }

  .marks > * {
    position: absolute;
  }

  button.turn {
    justify-content: flex-start;
    padding: 0 0.3rem;
    overflow: hidden;
    border-left-color: var(--muted);
    border-radius: 0;
    color: var(--muted);
    white-space: nowrap;
  }

  button.turn:last-child {
    min-width: fit-content;
  }

  button.turn[aria-current] {
    color: var(--accent);
    font-weight: 700;
  }

  .points {
    height: 1rem;
    font-size: 0.75rem;
  }

  .points span {
    translate: -50%;
  }
</style>
