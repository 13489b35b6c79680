<script lang="ts">
  import type { UnitFigures } from '#shared/playtest/figures';
  import type { StrengthWord } from '#shared/rules/schema/effect';
  import SideMark from '../play/SideMark.svelte';
  import { percent } from '../ui/format';
  import Bar from './Bar.svelte';

  interface Props {
    units: UnitFigures[];
    names: [string, string];
    counted: StrengthWord;
  }

  const { units, names, counted }: Props = $props();
  const strongest = $derived(Math.max(...units.map(({ startSp }) => startSp)));
</script>

<table aria-label="Losses by unit">
  <thead>
    <tr>
      <th scope="col">Unit</th>
      <th scope="col" colspan="2">{counted} lost</th>
      <th scope="col">Destroyed</th>
      <th scope="col">{counted} inflicted</th>
    </tr>
  </thead>
  <tbody>
    {#each units as { id, name, side, startSp, lost, destroyed, inflicted }, index (id)}
      <tr class={{ apart: index > 0 && units[index - 1]?.side !== side }}>
        <th scope="row">
          {#if side !== null}
            <SideMark {side} /> <span class="visually-hidden">{names[side]}:</span>
          {/if}
          {name}
        </th>
        <td class="chart"><Bar value={lost / strongest} track={startSp / strongest} {side} /></td>
        <td class="figure">
          {lost.toFixed(1)} <span class="muted">of {Math.round(startSp)}</span>
        </td>
        <td>{percent(destroyed)}</td>
        <td>{inflicted.toFixed(1)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th {
    position: relative;
  }

  .chart {
    width: 28%;
  }

  .figure {
    white-space: nowrap;
  }

  tbody .apart > * {
    padding-top: 0.9rem;
  }
</style>
