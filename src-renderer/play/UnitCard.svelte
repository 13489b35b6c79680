<script lang="ts">
  import { baseToSvg } from '#shared/art/svg';
  import type { Placed } from '#shared/battle/movement/ground';
  import type { Situation } from '#shared/battle/state/state';
  import { isBareBase, levelOf, markersOf, strengthWord, typeOf } from '#shared/battle/state/units';
  import { countersOf, statsOf, unitCounters } from '#shared/present/counters';
  import { describeConcealment, explainConcealment } from '#shared/present/fog';
  import { baseOf } from '#shared/present/scene';
  import { describeAmount } from '#shared/rules/formulas/evaluate';
  import type { Attack } from '#shared/rules/schema/modifier';
  import { membersFight } from '#shared/rules/schema/ruleset';
  import { byId } from '#shared/util/lists';
  import { svgAddress } from '../ui/format';

  const { view, unit }: { view: Situation; unit: Placed } = $props();
  const type = $derived(typeOf(view, unit));
  const { longShot } = $derived(type);
  const far = $derived(longShot ? ` (${longShot.shooting} beyond ${longShot.beyond})` : '');

  const counters = $derived([
    ...unitCounters(view, unit),
    ...countersOf(view, 'command', { unit, side: unit.side }),
  ]);

  /** Where a party's members fight, the type's own value counts for nothing. */
  const byMembers = (attack: Attack): boolean =>
    unit.party !== undefined && membersFight(view.ruleset, type, attack);

  /** A unit's technology is named only if some other unit's differs. */
  const gap = $derived(
    new Set(
      Object.values(view.units)
        .filter((one) => !isBareBase(one))
        .map((one) => levelOf(view, one)),
    ).size > 1,
  );
  const kind = $derived(
    [
      describeConcealment(unit),
      !isBareBase(unit) && type.name !== unit.name && type.name,
      view.setting.sides[unit.side].commands.find(({ id }) => id === unit.command)?.name,
      gap && !isBareBase(unit) && view.ruleset.technology[(levelOf(view, unit) ?? 0) - 1],
      ...type.traits.map((id) => byId(view.ruleset.traits, id).name),
    ].filter(Boolean),
  );
</script>

<div class="row side-{unit.side}">
  <img
    class="base-picture"
    src={svgAddress(baseToSvg({ ...baseOf(view, unit), acted: false }))}
    alt=""
  />
  <div class="fill">
    <h2 class="side-colour">{unit.name}</h2>
    <p class="muted small">{kind.join(' · ')}</p>
    <p class="warning small">
      <strong>
        {markersOf(view, unit)
          .map(({ name }) => name)
          .join(', ')}
      </strong>
    </p>
  </div>
</div>
{#if unit.dummy}
  <dl class="figure-list">
    <div>
      <dt>Move</dt>
      <dd>{type.move}</dd>
    </div>
  </dl>
{:else if !isBareBase(unit)}
  <dl class="figure-list">
    <div>
      <dt>{strengthWord(view, unit.id) === 'HP' ? 'HP' : 'Strength'}</dt>
      <dd>{unit.sp} of {unit.startSp}</dd>
    </div>
    <div>
      <dt>Move</dt>
      <dd>{type.move}</dd>
    </div>
    {#if !byMembers('melee')}
      <div>
        <dt>Melee</dt>
        <dd>{type.melee}</dd>
      </div>
      <div>
        <dt>Morale</dt>
        <dd>{type.morale}</dd>
      </div>
    {/if}
    {#if type.shooting > 0}
      <div class="wide">
        <dt>Shooting</dt>
        <dd>{byMembers('shooting') ? '' : `${type.shooting}${far}, `}range {type.shootingRange}</dd>
      </div>
    {/if}
    {#if type.bombard > 0}
      <div class="wide">
        <dt>Bombard</dt>
        <dd>{byMembers('bombardment') ? '' : `${type.bombard}, `}range {type.bombardRange}</dd>
      </div>
    {/if}
    {#each [...statsOf(view, unit), ...counters] as { name, value }, index (index)}
      <div class={{ wide: name.length > 10 }}>
        <dt>{name}</dt>
        <dd>{describeAmount(value)}</dd>
      </div>
    {/each}
  </dl>
{/if}
{#if unit.concealed && !view.verdict}<p class="muted small">
    {explainConcealment(view, unit)}
  </p>{/if}
{#if type.notes}<p class="notes muted written small scrolls">{type.notes}</p>{/if}

<style>
  h2 {
    font-size: 1.35rem;
  }

  .notes {
    max-height: 3.6rem;
  }

  dl {
    display: grid;
    grid-template-columns: auto auto;
    grid-auto-flow: dense;
    gap: 0.1rem 0.8rem;
  }

  dl div {
    display: flex;
    gap: 0.3rem;
    justify-content: space-between;
  }

  /* Contained, so that a long value wraps and takes no width from the figures above it. */
  .wide {
    grid-column: span 2;
    contain: inline-size;
  }
</style>
