<script lang="ts">
  import { mechanicOf } from '#shared/combat/mechanics';
  import { poolLimit } from '#shared/util/limits';
  import type { Workshop } from '../workshop.svelte';
  import Dial from './Dial.svelte';
  import { settings } from './settings.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { die, tables } = $derived(workshop.rules);
  const table = $derived(tables[workshop.picked('tables')]);
  const inDice = $derived(table && mechanicOf(table).valuesAreDice);
  const most = $derived(inDice ? poolLimit(Number(die)) : 999);
</script>

<Dial
  label={inDice ? 'Attack dice' : 'Attack value'}
  least={1}
  {most}
  bind:value={settings.attack}
/>
<Dial label={inDice ? 'Defence dice' : 'Morale'} least={0} {most} bind:value={settings.defence} />
