<script lang="ts">
  import type { Battle } from '#shared/battle/history/history';
  import type { View } from '#shared/battle/view';
  import { isDice } from '#shared/dice/roll';
  import { resultByName } from '#shared/present/narration/fights';
  import { combatantName, describeStrike } from '#shared/present/narration/narrate';
  import Die from './Die.svelte';
  import Moment from './Moment.svelte';
  import Working from './Working.svelte';
  import { soFarIn } from './soFar';

  const { battle, view }: { battle: Battle; view: View } = $props();
  const soFar = $derived(soFarIn(battle, view));

  /** A fight may go on for many rounds, and only the last matters to the next. */
  const MOST_BLOWS = 2;
  const MOST_RUNS = 3;
</script>

{#if !soFar}
  {#each view.rolled.filter(isDice) as { who, purpose, dice, faces, symbols }, index (index)}
    <div class="earlier row wrap small">
      <span class="whose muted">{who}, {purpose}</span>
      {#each dice as face, place (place)}
        <Die
          face={symbols ? String(symbols[face - 1]) : face}
          {faces}
          look={purpose === 'defence' ? 'defence' : 'attack'}
        />
      {/each}
    </div>
  {/each}
{:else if soFar.blows.length + soFar.runs.length + soFar.steps.length > 0}
  <div class="working stack" role="group" aria-label="So far">
    {#each soFar.blows.slice(-MOST_BLOWS) as event, index (index)}
      <p class="side-{event.striker.side}">
        <strong class="side-colour">{combatantName(view, event, 'striker')}</strong>
        {describeStrike(view, event)}: <strong>{resultByName(view, event) || 'No effect'}</strong>
      </p>
    {/each}
    {#each soFar.runs.slice(-MOST_RUNS) as run (run)}<Moment {view} {run} brief />{/each}
    <Working steps={soFar.steps} />
  </div>
{/if}

<style>
  .earlier {
    --die: 1.4rem;

    gap: 2px;
  }

  .whose {
    margin-right: auto;
  }

  .working {
    --die: 1.4rem;

    gap: 0.25rem;
    padding-bottom: 0.5rem;
    border-bottom: 1px solid var(--border);
    font-size: 1rem;
  }
</style>
