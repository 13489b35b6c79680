<script lang="ts">
  import { mechanicOf } from '#shared/combat/mechanics';
  import { poolLimit } from '#shared/util/limits';
  import type { Workshop } from '../workshop.svelte';
  import Dial from './Dial.svelte';
  import { asked, valueNames } from './questions.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { table, rules } = $derived(workshop);
  const names = $derived(valueNames(workshop));
  const inDice = $derived(table && mechanicOf(table).valuesAreDice);
  const most = $derived(inDice ? poolLimit(Number(rules.die)) : 999);
</script>

<Dial label={names.attack} least={1} {most} bind:value={asked.attack} />
<Dial label={names.defence} least={0} {most} bind:value={asked.defence} />
