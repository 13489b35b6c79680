<script lang="ts">
  import { describeMargin, hasPoints, standingOf } from '#shared/battle/fighting/victory';
  import type { Situation } from '#shared/battle/state/state';
  import { sideName } from '#shared/battle/state/units';
  import { SIDES } from '#shared/rules/schema/side';
  import { strengthOf } from '#shared/rules/strength';
  import { counted } from '#shared/util/words';
  import Counters from '../play/Counters.svelte';
  import SideMark from '../play/SideMark.svelte';

  const { view }: { view: Situation } = $props();
  const strength = $derived(strengthOf(view.ruleset).word);
</script>

<section class="stack" aria-label="Armies">
  {#each SIDES as side (side)}
    {const standing = $derived(standingOf(view, side))}
    {const { startSp, lostSp, breakPoint, objectivePoints } = $derived(standing)}
    {const percentLeft = (lost: number): number => (startSp > 0 ? 100 - (100 * lost) / startSp : 0)}
    <div class="side-{side}">
      <p class="row spread wrap">
        <strong class="one-line" title={sideName(view, side)}>
          <SideMark {side} />
          {sideName(view, side)}
        </strong>
        <span class="muted small" title="Reinforcements that you cannot see are not counted">
          {hasPoints(view) ? `${counted(objectivePoints, 'point')} ·` : ''}
          {describeMargin(standing, strength)}
        </span>
      </p>
      <div class="meter" role="img" aria-label="{startSp - lostSp} of {startSp} {strength}">
        <div style:width="{percentLeft(lostSp)}%"></div>
        <div class="break" style:left="{percentLeft(breakPoint)}%"></div>
      </div>
      <Counters {view} {side} />
    </div>
  {/each}
  <Counters {view} />
</section>

<style>
  p {
    gap: 0 0.3rem;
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
