<script lang="ts">
  import type { Figures } from '#shared/playtest/figures';
  import type { StrengthWord } from '#shared/rules/schema/effect';
  import Bar from './Bar.svelte';

  const { attacks, counted }: { attacks: Figures['attacks']; counted: StrengthWord } = $props();
  const NAMES = { melee: 'Melee', shooting: 'Shooting', artillery: 'Artillery' };
  const most = $derived(Math.max(1, ...attacks.map(({ spLost }) => spLost)));
</script>

<table aria-label="Damage by kind of attack">
  <thead>
    <tr>
      <th scope="col">Attack</th>
      <th scope="col" colspan="2">{counted} lost</th>
      <th scope="col">Combats</th>
    </tr>
  </thead>
  <tbody>
    {#each attacks as { kind, combats, spLost } (kind)}
      <tr>
        <th scope="row">{NAMES[kind]}</th>
        <td class="chart"><Bar value={spLost / most} /></td>
        <td>{spLost.toFixed(1)}</td>
        <td>{combats.toFixed(1)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .chart {
    width: 50%;
  }
</style>
