<script lang="ts">
  import { needsOfRally } from '#shared/battle/battlefield/table/needs';
  import { realTable } from '#shared/battle/battlefield/table/table';
  import { concerns, momentsAt } from '#shared/battle/fighting/moments';
  import { rallyTest } from '#shared/battle/fighting/rally';
  import { aloneAs } from '#shared/battle/fighting/values';
  import { foreseeMoments } from '#shared/battle/foresight/moments';
  import { subjectOf } from '#shared/battle/state/forces';
  import type { Unit } from '#shared/battle/state/state';
  import { describePool } from '#shared/combat/pool';
  import type { Order } from '#shared/rules/schema/order';
  import { counted } from '#shared/util/words';
  import MomentOdds from '../play/odds/MomentOdds.svelte';
  import { percent } from '../ui/format';
  import Combatant from './Combatant.svelte';
  import Hurdles from './Hurdles.svelte';
  import type { UmpireDesk } from './desk.svelte';
  import { figuresRead } from './figures';
  import { ticksFor } from './ticks';

  const { desk, order, unit }: { desk: UmpireDesk; order: Order; unit: Unit } = $props();
  const { view } = $derived(desk);
  const context = $derived(realTable.contextOf(view, order));
  const { pool, count, chance } = $derived(rallyTest(view, context));
  const needs = $derived(needsOfRally(view.ruleset));
  /** A rally by procedure asks for whatever it needs as it is rolled. */
  const isUsual = $derived(
    !momentsAt(view.ruleset, 'rally').some((moment) => concerns(moment, unit)),
  );
  const stated = $derived(order.stated?.own ?? {});
</script>

<h2 class="eyebrow">Rally</h2>
<Combatant
  {view}
  {unit}
  name={unit.name}
  figures={isUsual
    ? [
        { label: pool.label, amount: pool.base, changed: (morale) => ({ ...stated, morale }) },
        ...figuresRead(view, aloneAs(context), needs, 'own', stated),
      ]
    : []}
  ticks={isUsual ? ticksFor(view, order, needs, 'own') : []}
  onchange={(own) => desk.state({ own })}
/>
<Hurdles {desk} {order} brief />
{#if isUsual}
  <p>
    {describePool(pool)}: <strong>{counted(count, 'die', 'dice')}</strong>. Any {view.ruleset.rally
      .needs} or more rallies it, which is a chance of <strong>{percent(chance)}</strong>.
  </p>
{:else}
  <MomentOdds {view} moments={foreseeMoments(view, 'rally', subjectOf(unit))} />
{/if}
