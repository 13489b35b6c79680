<script lang="ts">
  import type { LessonProgress } from '#shared/battle/lesson';
  import type { Setting } from '#shared/model/scenario';
  import { type Game, diceSource } from '../session/game.svelte';
  import { handOver } from './Players.svelte';

  interface Props {
    lesson: NonNullable<Setting['lesson']>;
    progress: LessonProgress;
    game: Game;
  }

  const { lesson, progress, game }: Props = $props();
  const { step, done, strayed } = $derived(progress);
  const longest = $derived(
    lesson.steps.reduce(
      (most, { text }) => (text.length > most.length ? text : most),
      lesson.closing,
    ),
  );
  const { seats, setting } = $derived(game.battle.state);
  let dismissed = $state(false);
</script>

{#if step ?? !dismissed}
  <section class="card" aria-label="Lesson" aria-live="polite">
    <div class="row">
      <h2>{step?.title ?? (strayed ? 'You have gone your own way' : 'Over to you')}</h2>
      {#if step}
        <span class="muted">Step {done + 1} of {lesson.steps.length}</span>
      {:else}
        {#if !seats.some(Boolean)}
          <button onclick={() => handOver(game, 1, { player: 'recruit', temperament: 'balanced' })}>
            Let the computer play {setting.sides[1].name}
          </button>
        {/if}
        <button class="quiet" onclick={() => (dismissed = true)}>Hide</button>
      {/if}
    </div>
    <p class="text" data-longest={longest}>
      <span>
        {step?.text ?? (strayed ? 'Play on, or undo to return to the lesson.' : lesson.closing)}
      </span>
    </p>
    {#if step?.dice.length && diceSource.value === 'table'}
      <p class="muted">The lesson's dice: {step.dice.map((dice) => dice.join('')).join(', ')}.</p>
    {/if}
  </section>
{/if}

<style>
  section {
    flex: none;
    border-color: var(--accent);
  }

  .row {
    min-height: 2.3rem;
  }

  h2 {
    flex: 1;
    color: var(--accent);
    font-size: 1.3rem;
  }

  p {
    margin-top: 0.25rem;
  }

  /* As tall as the longest step needs, so that the board below does not jump at each. */
  .text {
    display: grid;
  }

  .text span,
  .text::after {
    grid-area: 1 / 1;
  }

  .text::after {
    content: attr(data-longest);
    visibility: hidden;
  }

  span {
    flex: none;
  }
</style>
