<script lang="ts">
  import type { Unit } from '#shared/battle/state/state';
  import type { Order } from '#shared/rules/schema/order';
  import Combatant from './Combatant.svelte';
  import Hurdles from './Hurdles.svelte';
  import Partners from './Partners.svelte';
  import type { UmpireDesk } from './desk.svelte';

  const { desk, order, unit }: { desk: UmpireDesk; order: Order; unit: Unit } = $props();
</script>

<h2 class="eyebrow">Move</h2>
<Combatant
  view={desk.view}
  {unit}
  name={unit.name}
  figures={[]}
  ticks={[]}
  onchange={(own) => desk.state({ own })}
/>
<Partners {desk} />
<Hurdles {desk} {order} />
