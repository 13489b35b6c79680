<script lang="ts">
  import type { Situation } from '#shared/battle/state/state';
  import { armyOf, isPresent, isStanding, markersOf, sideName } from '#shared/battle/state/units';
  import { SIDES } from '#shared/rules/schema/side';
  import SideMark from '../play/SideMark.svelte';

  const { view, onpick }: { view: Situation; onpick: (unit: string) => void } = $props();
</script>

{#each SIDES as side (side)}
  <ul class="plain" aria-label="{sideName(view, side)} units">
    {#each armyOf(view, side) as unit (unit.id)}
      {const notes = $derived([
        ...markersOf(view, unit).map(({ name }) => name),
        unit.acted && 'acted',
        unit.arrival && `arrives on turn ${unit.arrival.turn}`,
      ])}
      <li>
        <button
          class="quiet list-button"
          disabled={!isPresent(unit)}
          onclick={() => onpick(unit.id)}
        >
          <SideMark {side} />
          <span class="fill">
            {unit.name}
            <small class="muted">
              {isStanding(unit) ? notes.filter(Boolean).join(', ') : 'lost'}
            </small>
          </span>
          <span class="muted">{unit.at ?? ''}</span>
          <span>{unit.sp}/{unit.startSp}</span>
        </button>
      </li>
    {/each}
  </ul>
{/each}

<style>
  ul + ul {
    margin-top: 0.5rem;
  }

  button {
    padding: 0.1rem 0.3rem;
    font-size: 0.92rem;
    outline-offset: -2px;
  }
</style>
