<script lang="ts">
  import Dialog from './Dialog.svelte';
  import Problems from './Problems.svelte';
  import type { Messages } from './messages.svelte';

  const { messages }: { messages: Messages } = $props();
</script>

{#each messages.asked.slice(0, 1) as question (question)}
  <Dialog alert title={question.title} onclose={() => question.settle(null)}>
    <div class="stack">
      {#if question.problems}<Problems problems={question.problems} />{/if}
      {#if question.text}<p class={{ muted: question.problems }}>{question.text}</p>{/if}
    </div>
    {#snippet buttons()}
      {#each question.answers as answer (answer)}
        <button
          class={{ primary: answer === question.answers.at(-1) }}
          onclick={() => question.settle(answer)}
        >
          {answer}
        </button>
      {/each}
    {/snippet}
  </Dialog>
{/each}

<div class="toast" aria-live="polite">
  {#if messages.toast}<p>{messages.toast}</p>{/if}
</div>

<style>
  .toast {
    position: fixed;
    bottom: 1.5rem;
    left: 50%;
    z-index: 10;
    translate: -50%;
    pointer-events: none;
  }

  .toast p {
    padding: 0.55rem 1rem;
    border-radius: var(--radius);
    background: var(--text);
    color: var(--surface);
    box-shadow: 0 6px 24px #0006;
  }
</style>
