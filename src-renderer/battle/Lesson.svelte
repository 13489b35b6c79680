<script lang="ts">
  import type { LessonProgress } from '#shared/battle/lesson';
  import type { Setting } from '#shared/model/scenario';
  import { diceSource } from '../session/game.svelte';

  interface Props {
    lesson: NonNullable<Setting['lesson']>;
    progress: LessonProgress;
  }

  const { lesson, progress }: Props = $props();
  const { step, done, strayed } = $derived(progress);
  const longest = $derived(
    lesson.steps.reduce((most, { text }) => (text.length > most.length ? text : most), ''),
  );
  let dismissed = $state(false);
</script>

{#if step ?? !dismissed}
  <section class="card" aria-label="Lesson" aria-live="polite">
    <div class="row spread">
      <h2>{step?.title ?? (strayed ? 'You have gone your own way' : 'Over to you')}</h2>
      {#if step}
        <span class="muted">Step {done + 1} of {lesson.steps.length}</span>
      {:else}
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

  h2 {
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
