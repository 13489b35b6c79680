<script lang="ts">
  import type { BattleView } from '#shared/battle/state';
  import { sideName } from '#shared/battle/units';
  import { standingOf } from '#shared/battle/victory';
  import { SIDES } from '#shared/model/side';
  import { counted } from '#shared/text/words';
  import SideMark from '../ui/SideMark.svelte';
  import { armyStrengthWord } from '../ui/party/words';

  const { view }: { view: BattleView } = $props();
  const strength = $derived(armyStrengthWord(view.ruleset));
</script>

<section class="stack" aria-label="Armies">
  {#each SIDES as side (side)}
    {const { startSp, lostSp, breakPoint, objectivePoints } = $derived(standingOf(view, side))}
    <div class="side-{side}">
      <p class="row">
        <SideMark {side} />
        <strong>{sideName(view, side)}</strong>
        <span class="muted">
          {view.objectives.length > 0 ? `${counted(objectivePoints, 'point')} ·` : ''}
          {lostSp < breakPoint ? `breaks in ${breakPoint - lostSp} ${strength}` : 'broken'}
        </span>
      </p>
      <div class="track" role="img" aria-label="{startSp - lostSp} of {startSp} {strength}">
        <div class="left" style:width="{100 - (100 * lostSp) / startSp}%"></div>
        <div class="break" style:left="{100 - (100 * breakPoint) / startSp}%"></div>
      </div>
    </div>
  {/each}
</section>

<style>
  p span {
    flex: none;
    margin-left: auto;
    font-size: 0.9rem;
  }

  .track {
    position: relative;
    height: 0.5rem;
    margin-top: 0.2rem;
    border-radius: 1rem;
    background: var(--well);
  }

  .left {
    height: 100%;
    border-radius: inherit;
    background: var(--side);
    transition: width 0.3s;
  }

  .break {
    position: absolute;
    inset-block: -3px;
    width: 4px;
    border-inline: 1px solid var(--surface);
    background: var(--text);
  }
</style>
