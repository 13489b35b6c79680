<!-- One side's carried units, as they stand. -->
<script lang="ts">
  import { fortuneOf } from '#shared/campaign/fortunes';
  import { describeChange, describeStrength, honoursOf, storesOf } from '#shared/campaign/roll';
  import { fullStrength } from '#shared/campaign/rules';
  import type { Campaign, Fortunes } from '#shared/rules/schema/campaign';
  import type { Side } from '#shared/rules/schema/side';
  import { nameIn } from '#shared/util/lists';
  import SideMark from '../play/SideMark.svelte';

  interface Props {
    plan: Campaign;
    side: Side;
    fortunes: Fortunes;
    /** The change that is told beside each unit. */
    news: { from: Fortunes; to: Fortunes };
    picked: string | null;
    onpick: (id: string) => void;
  }

  const { plan, side, fortunes, news, picked, onpick }: Props = $props();
  const heading = $props.id();
</script>

<section class="stack side-{side}" aria-labelledby={heading}>
  <div class="row spread">
    <h3 id={heading} class="card-title side-colour"><SideMark {side} /> {plan.sides[side].name}</h3>
    <span class="muted">{storesOf(plan, fortunes, side).join(' · ')}</span>
  </div>
  <ul class="plain stack">
    {#each plan.units.filter((unit) => unit.side === side) as unit (unit.id)}
      {const { sp } = $derived(fortuneOf(fortunes, unit))}
      <li>
        <button
          class={['card pickable', { accented: unit.id === picked }]}
          aria-current={unit.id === picked}
          onclick={() => onpick(unit.id)}
        >
          <span class="row">
            <strong class={['one-line', { gone: sp === 0 }]}>{unit.name}</strong>
            {#each honoursOf(plan, fortunes, unit) as honour, at (at)}
              <small class="honour">{honour}</small>
            {/each}
            <span class="strength">{describeStrength(plan, fortunes, unit)}</span>
          </span>
          <span class="meter">
            <span style:width="{(100 * sp) / fullStrength(plan, unit)}%"></span>
          </span>
          <small class="row spread muted">
            <span class="one-line">{nameIn(plan.ruleset.unitTypes, unit.type)}</span>
            <span class="change">
              {sp > 0 && fortuneOf(news.to, unit).sp === 0
                ? 'Destroyed, and forming again'
                : describeChange(plan, news.from, news.to, unit)}
            </span>
          </small>
        </button>
      </li>
    {:else}
      <li class="muted">It starts each battle afresh.</li>
    {/each}
  </ul>
</section>

<style>
  ul {
    gap: 0.35rem;
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    width: 100%;
    padding: 0.35rem 0.7rem;
  }

  .meter,
  .meter > span {
    display: block;
  }

  .strength {
    margin-left: auto;
    white-space: nowrap;
  }

  .gone {
    text-decoration: line-through;
  }

  .honour {
    padding: 0 0.45rem;
    border: 1px solid var(--accent);
    border-radius: 1rem;
    color: var(--accent);
    white-space: nowrap;
  }

  .change {
    color: var(--text);
    text-align: right;
  }
</style>
