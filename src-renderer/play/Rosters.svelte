<script lang="ts">
  import { MARCHED_OFF, type Roster } from '#shared/present/rosters';
  import SideMark from './SideMark.svelte';
  import { HEADING_ROWS, layOutRosters } from './rosterLayout';

  const { rosters }: { rosters: readonly Roster[] } = $props();

  let width = $state(0);
  let height = $state(0);
  /** The largest type at which every unit fits, since nobody can scroll a projector. */
  const { columns, size, rowHeight, stacked } = $derived(layOutRosters(rosters, width, height));
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class={['rosters', { stacked }]}
    style:font-size="{size}px"
    style:--row="{rowHeight}px"
    style:--heading="{HEADING_ROWS * rowHeight}px"
  >
    {#each rosters as { side, name } (side)}
      <section class="side-{side}" aria-label="{name} roster" style:flex={columns[side]?.length}>
        <h2 class={['row', { long: name.length > 14 }]}>
          <SideMark {side} /> <span class="few-lines">{name}</span>
        </h2>
        <div class="columns">
          {#each columns[side] as parts, column (column)}
            <div>
              {#each parts as { heading, units }, index (index)}
                {#if heading}<h3 class="eyebrow one-line">{heading}</h3>{/if}
                <ul class="plain">
                  {#each units as { id, name, sp, startSp, markers, counters, acted, called, exited } (id)}
                    <li
                      class={['row', { lost: sp === 0, acted: acted || exited }]}
                      style:--left="{(100 * sp) / startSp}%"
                    >
                      <span class="name one-line">{name}</span>
                      <span class="state row">
                        {#if called}<span class="side-colour" role="img" aria-label="to declare">
                            ▸
                          </span>{/if}
                        {#if acted}<span role="img" aria-label="has acted">✓</span>{/if}
                        {#each markers as marker (marker)}<mark class="one-line highlight">
                            {marker}
                          </mark>{/each}
                        {#if exited}<small class="counters one-line">{MARCHED_OFF}</small>{/if}
                        {#if counters}<small class="counters one-line">{counters}</small>{/if}
                        <span class="sp"><strong>{sp}</strong><small>/{startSp}</small></span>
                      </span>
                    </li>
                  {/each}
                </ul>
              {/each}
            </div>
          {/each}
        </div>
      </section>
    {/each}
  </div>
</div>

<style>
  /* rosterLayout.ts counts on the lengths in ems below: change both together. */
  .room {
    height: 100%;
    contain: size;
  }

  .rosters {
    display: flex;
    gap: 0.8em;
  }

  section,
  .columns > div {
    flex: 1;
    min-width: 0;
  }

  h2 {
    --scale: 1.4;
    --lines: 1;

    height: calc(2em / var(--scale));
    color: var(--side);
    font-size: calc(1em * var(--scale));
    line-height: 1.3;
  }

  h2.long {
    --scale: 0.85;
    --lines: 2;

    line-height: 1.1;
  }

  h3 {
    font-size: 0.7em;
    line-height: var(--heading);
  }

  .columns {
    display: flex;
    gap: 0.4em;
  }

  li {
    gap: 0 0.3em;
    height: calc(var(--row) - 0.14em);
    margin-bottom: 0.14em;
    padding: 0 0.4em 0.12em;
    border-radius: 0.2em;
    background:
      linear-gradient(var(--side) 0 0) bottom left / var(--left) 0.12em no-repeat,
      var(--panel);
    line-height: 1.2;
  }

  .stacked li {
    flex-direction: column;
    align-items: stretch;
    justify-content: center;
  }

  .state {
    flex: 1 0 auto;
    gap: 0.3em;
  }

  .stacked .state {
    flex: none;
    line-height: 1;
  }

  .name {
    font-weight: 550;
  }

  .lost,
  .acted,
  small {
    color: var(--muted);
  }

  .lost .name {
    text-decoration: line-through;
  }

  mark {
    min-width: 2em;
    padding: 0 0.35em;
    border-radius: 0.3em;
    font-size: 0.66em;
    line-height: 1.4;
    font-weight: 600;
  }

  .counters {
    font-size: 0.66em;
  }

  .sp {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
