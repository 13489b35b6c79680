<script lang="ts">
  import type { Handful } from '#shared/combat/views';
  import type { Words } from '#shared/util/words';
  import Die from './Die.svelte';

  /** `after` says what the dice come to. */
  const { label, dice, faces, look, after }: Handful & { after?: Words } = $props();
</script>

<div class="dice-row" role="group" aria-label={label}>
  <span class="muted one-line" title={label}>{label}</span>
  <div class="dice">
    {#each dice as die, index (index)}
      <Die {...die} {faces} {look} />
    {:else}
      <span class="muted">no dice</span>
    {/each}
    {#if after}
      <span class="after">
        {#each typeof after === 'string' ? [after] : after as words, index (index)}
          {#if typeof words === 'string'}{words}{:else}<strong>{words.bold}</strong>{/if}
        {/each}
      </span>
    {/if}
  </div>
</div>

<style>
  .dice-row {
    display: grid;
    grid-template-columns: 4.3rem 1fr;
    gap: 0.3rem;
    align-items: center;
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
    line-height: normal;
    vertical-align: middle;
  }

  .dice > .after {
    margin-left: 0.3rem;
  }
</style>
