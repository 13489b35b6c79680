<script lang="ts">
  import type { Roster } from '#shared/report/rosters';
  import { counted } from '#shared/text/words';
  import SideMark from './SideMark.svelte';

  const { rosters }: { rosters: readonly Roster[] } = $props();
</script>

<section aria-label="Armies">
  {#each rosters as { side, name, counts, lostSp, breakPoint, objectivePoints } (side)}
    {const left = $derived(Math.max(0, breakPoint - lostSp))}
    <div class="side-{side}">
      <p class="row">
        <SideMark {side} />
        <strong>{name}</strong>
        {#if objectivePoints > 0}<span>{counted(objectivePoints, 'point')}</span>{/if}
      </p>
      <div class="track"><div style:width="{(100 * left) / (breakPoint || 1)}%"></div></div>
      <p class="muted">{left > 0 || lostSp === 0 ? `Breaks in ${left} ${counts}` : 'Broken'}</p>
    </div>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1rem;
    white-space: nowrap;
  }

  strong {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .track {
    height: 0.45rem;
    border-radius: 1rem;
    background: var(--border);
  }

  .track div {
    height: 100%;
    border-radius: inherit;
    background: var(--side);
    transition: width 0.3s;
  }
</style>
