<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { baseToSvg } from '#shared/art/svg';
  import type { Situation, Unit } from '#shared/battle/state/state';
  import { baseOf } from '#shared/present/scene';
  import type { StatedFacts } from '#shared/rules/schema/order';
  import { svgAddress } from '../ui/format';
  import { isFreeKey, shortcutKey } from '../ui/keys';
  import Figure from './Figure.svelte';
  import type { StatedFigure } from './figures';
  import type { Tick } from './ticks';

  interface Props {
    view: Situation;
    /** `null` when the umpire typed numbers instead of naming a unit. */
    unit: Unit | null;
    name: string;
    /** The figures that count in this fight, as they stand. */
    figures: StatedFigure[];
    ticks: Tick[];
    onchange: (stated: StatedFacts) => void;
  }

  const { view, unit, name, figures, ticks, onchange }: Props = $props();

  function onkeydown(event: KeyboardEvent): void {
    const pressed = `${event.shiftKey ? '⇧' : ''}${shortcutKey(event)}`;
    const tick = isFreeKey(event) && ticks.find(({ key }) => key === pressed);
    if (!tick) return;
    event.preventDefault();
    onchange(tick.turned);
  }
</script>

<svelte:window {onkeydown} />

<section class="side-{unit?.side}" aria-label={name}>
  <div class="row">
    {#if unit}
      <img
        class="base-picture"
        src={svgAddress(
          baseToSvg({
            ...baseOf(view, { ...unit, at: 'A1', facing: 'north' }),
            angle: view.ruleset.movement.facing ? 0 : null,
            acted: false,
          }),
        )}
        alt=""
      />
    {:else}
      <Dices size="3rem" strokeWidth={1.2} />
    {/if}
    <div class="fill">
      <h3 class="one-line side-colour">{name}</h3>
      <div class="figures row wrap">
        {#each figures as { changed, ...figure }, index (index)}
          <Figure {...figure} onchange={(typed) => onchange(changed(typed))} />
        {/each}
      </div>
    </div>
  </div>
  {#each ticks as { label, key, on, turned }, index (index)}
    <label class={['tick row', { on }]}>
      <input type="checkbox" checked={on} onchange={() => onchange(turned)} />
      <span class="fill">{label}</span>
      {#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
    </label>
  {/each}
</section>

<style>
  section {
    min-width: 0;
  }

  section > div {
    margin-bottom: 0.3rem;
  }

  h3 {
    font-size: 1.35rem;
  }

  .figures {
    gap: 0.1rem 0.5rem;
    font-size: 0.88rem;
  }

  .tick {
    gap: 0.35rem;
    padding: 0.08rem 0.35rem 0.08rem 0.1rem;
    border-radius: 5px;
    cursor: pointer;
  }

  .tick:hover,
  .on {
    background: var(--raised);
  }

  .on {
    font-weight: 600;
  }
</style>
