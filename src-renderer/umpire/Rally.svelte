<script lang="ts">
  import { factsOf } from '#shared/battle/battlefield/table/calls';
  import { contextOf } from '#shared/battle/fighting/context';
  import { rallyTest } from '#shared/battle/fighting/rally';
  import type { Unit } from '#shared/battle/state/state';
  import { describePool } from '#shared/combat/pool';
  import type { Bout } from '#shared/rules/schema/bout';
  import { counted } from '#shared/util/words';
  import { percent } from '../ui/format';
  import Combatant from './Combatant.svelte';
  import type { UmpireDesk } from './desk.svelte';
  import { ticksFor } from './ticks';

  const { desk, bout, unit }: { desk: UmpireDesk; bout: Bout; unit: Unit } = $props();
  const { view } = $derived(desk);
  const { pool, count, chance } = $derived(
    rallyTest(view, contextOf(view, unit, factsOf(view, bout.own))),
  );
</script>

<h2 class="eyebrow">Rally</h2>
<Combatant
  {view}
  call={bout.own}
  name={unit.name}
  figures={[{ field: 'morale', label: pool.label, amount: pool.base }]}
  ticks={ticksFor(view, bout, [], 'own', bout.own)}
  onchange={(own) => (desk.bout = { ...bout, own })}
/>
<p>
  {describePool(pool)}: <strong>{counted(count, 'die', 'dice')}</strong>. Any {view.ruleset.rally
    .needs} or more rallies it, which is a chance of <strong>{percent(chance)}</strong>.
</p>
