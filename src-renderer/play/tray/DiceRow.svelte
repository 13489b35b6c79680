<script lang="ts">
  import type { Handful } from '#shared/combat/views';
  import { plainWords, type Words } from '#shared/util/words';
  import Die from './Die.svelte';
  import { pilesOf } from './tally';

  /** `after` says what the dice come to. */
  const { label, dice, faces, look, after }: Handful & { after?: Words } = $props();
  const parts = $derived(typeof after === 'string' ? [after] : (after ?? []));

  /** In letters. Any more have a line of their own. */
  const SHORT_WORDS = 11;
</script>

<div class="dice-row" role="group" aria-label={label}>
  <span class="label muted">{label}</span>
  <div class="dice">
    {#each pilesOf(dice) as { die, count }, index (index)}
      {#if count === 1}
        <Die {...die} {faces} {look} />
      {:else}
        <span class="pile"><Die {...die} {faces} {look} />×{count}</span>
      {/if}
    {:else}
      {#if !after}<span class="muted">no dice</span>{/if}
    {/each}
    {#if after}
      <span class={['after', { long: plainWords(parts).length > SHORT_WORDS }]}>
        {#each parts as words, index (index)}
          {#if typeof words === 'string'}{words}{:else}<strong>{words.bold}</strong>{/if}
        {/each}
      </span>
    {/if}
  </div>
</div>

<style>
  .dice-row {
    display: grid;
    grid-template-columns: min-content 1fr;
    gap: 0.3rem;
    align-items: center;
  }

  /* Names wrap, so that the dice line up. Only a long word takes more room. */
  .label {
    min-width: 4.3rem;
    max-width: 8.5rem;
    line-height: 1.15;
    overflow-wrap: break-word;
  }

  /* Set as text, so that a pool too long for one line is split evenly. */
  .dice {
    margin: -1.5px;
    line-height: 0;
    text-wrap: balance;
  }

  .dice > :global(*) {
    display: inline-block;
    margin: 1.5px;
    vertical-align: middle;
  }

  .dice > span {
    line-height: normal;
  }

  .dice > .pile {
    display: inline-flex;
    gap: 2px;
    align-items: center;
    margin-right: 0.4em;
    font-size: max(0.85rem, var(--die, 1.7rem) * 0.5);
    font-weight: 650;
  }

  .dice > .after {
    margin-left: 0.3rem;
  }

  .dice > .long {
    display: block;
    margin-left: 1.5px;
    font-size: 0.9rem;
    text-wrap: wrap;
  }
</style>
