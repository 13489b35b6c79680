<script lang="ts">
  import { realTable } from '#shared/battle/battlefield/table/table';
  import { rallyTest } from '#shared/battle/fighting/rally';
  import type { Unit } from '#shared/battle/state/state';
  import { describePool } from '#shared/combat/pool';
  import type { Order } from '#shared/rules/schema/order';
  import { counted } from '#shared/util/words';
  import { percent } from '../ui/format';
  import Combatant from './Combatant.svelte';
  import type { UmpireDesk } from './desk.svelte';
  import { ticksFor } from './ticks';

  const { desk, order, unit }: { desk: UmpireDesk; order: Order; unit: Unit } = $props();
  const { view } = $derived(desk);
  const { pool, count, chance } = $derived(rallyTest(view, realTable.contextOf(view, order)));
</script>

<h2 class="eyebrow">Rally</h2>
<Combatant
  {view}
  {unit}
  stated={order.stated?.own ?? {}}
  name={unit.name}
  figures={[{ field: 'morale', label: pool.label, amount: pool.base }]}
  ticks={ticksFor(view, order, [], 'own')}
  onchange={(own) => desk.state({ own })}
/>
<p>
  {describePool(pool)}: <strong>{counted(count, 'die', 'dice')}</strong>. Any {view.ruleset.rally
    .needs} or more rallies it, which is a chance of <strong>{percent(chance)}</strong>.
</p>
