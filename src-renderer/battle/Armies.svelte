<script lang="ts">
  import { standingOf } from '#shared/battle/fighting/victory';
  import { forceName } from '#shared/battle/state/forces';
  import type { Situation } from '#shared/battle/state/state';
  import { sideName } from '#shared/battle/state/units';
  import {
    commandHeading,
    commandsToShow,
    describeStrength,
    goalLines,
    hasBreakPoint,
    pointsCount,
  } from '#shared/present/standings';
  import { SIDES } from '#shared/rules/schema/side';
  import { strengthOf } from '#shared/rules/strength';
  import { counted } from '#shared/util/words';
  import Counters from '../play/Counters.svelte';
  import Goals from '../play/Goals.svelte';
  import SideMark from '../play/SideMark.svelte';

  /** `across` sets the sides next to each other, for under the board. */
  const { view, across = false }: { view: Situation; across?: boolean } = $props();
  const strength = $derived(strengthOf(view.ruleset).word);
</script>

<section class={across ? 'halves' : 'stack'} aria-label="Armies">
  {#each SIDES as side (side)}
    {const { startSp, lostSp, breakPoint, objectivePoints } = $derived(standingOf(view, side))}
    {const percentLeft = (lost: number): number => (startSp > 0 ? 100 - (100 * lost) / startSp : 0)}
    <div class="side-{side}">
      <p class="row spread wrap">
        <strong class="one-line" title={sideName(view, side)}>
          <SideMark {side} />
          {sideName(view, side)}
        </strong>
        <span
          class="muted small"
          title="{view.sight === undefined
            ? 'Reinforcements'
            : 'Units'} that you cannot see are not counted"
        >
          {pointsCount(view) ? `${counted(objectivePoints, 'point')} ·` : ''}
          {describeStrength(view, side)}
        </span>
      </p>
      <div class="meter" role="img" aria-label="{startSp - lostSp} of {startSp} {strength}">
        <div style:width="{percentLeft(lostSp)}%"></div>
        {#if hasBreakPoint(view) && startSp > 0}<div
            class="break"
            style:left="{percentLeft(breakPoint)}%"
          ></div>{/if}
      </div>
      <Goals goals={goalLines(view, side)} side={sideName(view, side)} />
      <Counters {view} {side} />
      {const commands = $derived(commandsToShow(view, side))}
      {#if commands.length > 0}
        <ul class="commands plain muted" aria-label="Commands of {sideName(view, side)}">
          {#each commands as force (force.command)}
            <li>
              {commandHeading(view, commands.length > 1 ? forceName(view, force) : '', force)}
            </li>
          {/each}
        </ul>
      {/if}
    </div>
  {/each}
  <Counters {view} />
</section>

<style>
  p {
    gap: 0 0.3rem;
  }

  section {
    flex: none;
  }

  .halves {
    gap: 0 1.5rem;
    padding-inline: 0.5rem;
  }

  .halves :global(.goals),
  .commands {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1rem;
    font-size: 0.82rem;
    line-height: 1.3;
  }

  .meter {
    position: relative;
    height: 0.5rem;
    margin-top: 0.2rem;
    background: var(--well);
  }

  .meter:not(:last-child) {
    margin-bottom: 0.2rem;
  }

  .break {
    position: absolute;
    inset-block: -3px;
    width: 4px;
    border-inline: 1px solid var(--surface);
    background: var(--text);
  }
</style>
