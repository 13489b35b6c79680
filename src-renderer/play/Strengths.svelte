<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Roster } from '#shared/present/rosters';
  import { counted } from '#shared/util/words';
  import Goals from './Goals.svelte';
  import SideMark from './SideMark.svelte';

  /** `counters` are the game's own. */
  const { rosters, counters }: { rosters: readonly Roster[]; counters: string } = $props();
</script>

<section class="halves" aria-label="Armies">
  {#each rosters.filter(({ startSp }) => startSp > 0) as roster (roster.side)}
    {const { side, name, lostSp, breakPoint, objectivePoints } = $derived(roster)}
    {const left = $derived(Math.max(0, breakPoint - lostSp))}
    <div class="side-{side}">
      <p class="row">
        <SideMark {side} />
        <strong class="one-line fill" title={name}>{name}</strong>
        {#if objectivePoints > 0}
          {const points = $derived(counted(objectivePoints, 'objective point'))}
          <span class="row points" role="img" aria-label={points} title={points}>
            <Flag size="0.9em" />{objectivePoints}
          </span>
        {/if}
      </p>
      <div class="meter"><div style:width="{(100 * left) / breakPoint}%"></div></div>
      <p class="muted">{roster.margin}</p>
      <Goals goals={roster.goals} side={name} />
      {#if roster.counters}<p class="counters">{roster.counters}</p>{/if}
    </div>
  {/each}
  {#if counters}<p class="counters full-width">{counters}</p>{/if}
</section>

<style>
  section {
    --goal-size: 0.72em;

    gap: 0 1rem;
    white-space: nowrap;
  }

  .counters {
    white-space: normal;
  }

  .full-width {
    text-align: center;
  }

  .points {
    gap: 0.1em;
  }
</style>
