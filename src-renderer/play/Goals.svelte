<!-- A side's own ways to win or lose, and how near each is. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Skull from '@lucide/svelte/icons/skull';
  import type { GoalLine } from '#shared/present/standings';

  const { goals, side }: { goals: readonly GoalLine[]; side: string } = $props();

  /** A goal that is this near stands out. */
  const NEAR = 0.7;
</script>

{#if goals.length > 0}
  <ul class="goals plain" aria-label="How {side} can win or lose">
    {#each goals as { name, wins, text, progress }, index (index)}
      {const Icon = $derived(wins ? Crown : Skull)}
      <li class={{ wins, near: progress >= NEAR }} title="{wins ? 'Wins' : 'Loses'} by {name}">
        <span class="lead"><Icon size="1em" aria-hidden="true" /> To {wins ? 'win' : 'lose'}:</span>
        {text}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    font-size: var(--goal-size, 0.85rem);
    line-height: 1.3;
    white-space: normal;
  }

  .lead {
    color: var(--danger);
    font-weight: 600;
    white-space: nowrap;
  }

  .wins .lead {
    color: var(--good);
  }

  .lead :global(svg) {
    display: inline;
    vertical-align: -0.12em;
  }

  .near {
    font-weight: 700;
  }
</style>
