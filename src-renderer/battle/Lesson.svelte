<script lang="ts">
  import { seek } from '#shared/battle/history/history';
  import type { LessonProgress } from '#shared/battle/history/lesson';
  import type { Setting } from '#shared/rules/schema/scenario';
  import { shortSideName } from '../play/heading';
  import { type Game, diceSource } from '../session/game.svelte';
  import { handOver } from './Players.svelte';

  interface Props {
    lesson: NonNullable<Setting['lesson']>;
    progress: LessonProgress;
    game: Game;
  }

  const { lesson, progress, game }: Props = $props();
  const { step, done, rolled, strayed } = $derived(progress);
  const longest = $derived(
    lesson.steps.reduce(
      (most, { text }) => (text.length > most.length ? text : most),
      lesson.closing,
    ),
  );
  const { state: view } = $derived(game.battle);
  let dismissed = $state(false);

  const STRAYED = {
    order: { title: 'You have gone your own way', text: 'Play on, or go back to the lesson.' },
    dice: {
      title: 'Your dice tell another story',
      text: 'The lesson describes the results of its own dice. Play on with yours, or go back and type the ones that it shows.',
    },
  };
  const { title, text } = $derived(
    step ?? (strayed ? STRAYED[strayed.by] : { title: 'Over to you', text: lesson.closing }),
  );

  function asTyped(dice: readonly number[]): string {
    return dice.join(dice.some((face) => face > 9) ? ' ' : '');
  }
</script>

{#if step ?? !dismissed}
  <section class="card accented" aria-label="Lesson" aria-live="polite">
    <div class="row">
      <h2>{title}</h2>
      {#if step}
        <span class="muted">Step {done + 1} of {lesson.steps.length}</span>
      {:else}
        {#if strayed}
          {const { cursor } = $derived(strayed)}
          <button class="primary" onclick={() => game.change(seek(game.battle, cursor))}>
            Back to the lesson
          </button>
        {/if}
        {#if !view.seats.some(Boolean)}
          <button onclick={() => handOver(game, 1, { player: 'recruit', temperament: 'balanced' })}>
            Let the computer play {shortSideName(view, 1)}
          </button>
        {/if}
        <button class="quiet" onclick={() => (dismissed = true)}>Hide</button>
      {/if}
    </div>
    <p class="text" data-longest={longest}>
      <span>
        {text}
      </span>
    </p>
    {#if step && diceSource.value === 'table'}
      <p class="row muted">
        {step.dice.length > 0 ? 'When asked, type the lesson’s dice:' : 'This step needs no dice.'}
        {#each step.dice as dice, index (index)}
          <kbd aria-current={index === rolled}>{asTyped(dice)}</kbd>
        {/each}
      </p>
    {/if}
  </section>
{/if}

<style>
  section {
    flex: none;
  }

  .row {
    flex-wrap: wrap;
    gap: 0.2rem 0.5rem;
  }

  div.row {
    min-height: 2.3rem;
  }

  kbd {
    font-size: 1em;
    line-height: 1.2;
  }

  kbd[aria-current='true'] {
    background: var(--accent-fill);
    color: var(--on-accent);
    font-weight: 650;
  }

  h2 {
    flex: auto;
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
