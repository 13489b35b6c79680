<script lang="ts">
  import type { Situation } from '#shared/battle/state/state';
  import { gunOf, sideName } from '#shared/battle/state/units';
  import { unitName } from '#shared/present/narration/line';
  import { SIDES, type Side } from '#shared/rules/schema/side';
  import { counted } from '#shared/util/words';
  import Counters from '../play/Counters.svelte';
  import SideMark from '../play/SideMark.svelte';
  import type { Game } from '../session/game.svelte';

  const { game, view }: { game: Game; view: Situation } = $props();

  function when(turn: number): string {
    if (turn === view.turn) return 'now';
    return turn === view.turn + 1 ? 'next turn' : `on turn ${turn}`;
  }

  function award(index: number, holder: Side | null): void {
    game.act({ type: 'award', index, holder });
  }
</script>

<div class="reminders scrolls">
  <Counters {view} />
  {#if view.objectives.length > 0}
    <section aria-label="Objectives">
      {#each view.objectives as { name, points, holder }, index (index)}
        <label class="row side-{holder} side-colour">
          <span>⚑ {name} <small class="muted">· {counted(points, 'point')}</small></span>
          <select
            aria-label="Who holds {name}"
            disabled={view.owed !== null}
            bind:value={() => holder, (side) => award(index, side)}
          >
            <option value={null}>Nobody</option>
            {#each SIDES as side (side)}<option value={side}>{sideName(view, side)}</option>{/each}
          </select>
        </label>
      {/each}
    </section>
  {/if}
  {#if view.plots.length > 0}
    <section aria-label="Planned fire">
      {#each view.plots as plot, index (index)}
        {const { side, square: place, turn } = $derived(plot)}
        <p class="row">
          <SideMark {side} />
          <span>
            {unitName(view, gunOf(plot))} on <strong>{place}</strong>, landing {when(turn)}
          </span>
          <button
            data-once
            disabled={view.owed !== null}
            aria-label="Cancel the fire on {place}"
            onclick={() => game.act({ type: 'cancelPlot', index })}
          >
            Cancel
          </button>
        </p>
      {/each}
    </section>
  {/if}
</div>

<style>
  .reminders {
    flex: none;
    max-height: 6.2rem;
    font-size: 0.9rem;
  }

  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 1.6rem;
    padding: 0.2rem;
  }

  select {
    max-width: 9rem;
    text-overflow: ellipsis;
  }

  select,
  button {
    padding: 0.1rem 0.4rem;
  }
</style>
