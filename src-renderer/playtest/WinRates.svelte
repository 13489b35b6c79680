<script lang="ts">
  import { describeContender } from '#shared/opponent/players';
  import { type Figures, describeInterval } from '#shared/playtest/figures';
  import type { Playtest } from '#shared/playtest/playtest';
  import { SIDES } from '#shared/rules/schema/side';
  import SideMark from '../play/SideMark.svelte';
  import { percent } from '../ui/format';
  import Bar from './Bar.svelte';

  interface Props {
    figures: Figures;
    names: [string, string];
    players: Playtest['players'];
  }

  const { figures, names, players }: Props = $props();
  const rows = $derived([
    ...SIDES.map((side) => ({ side, rate: figures.rates.wins[side] })),
    { side: null, rate: figures.rates.draws },
  ]);
</script>

<table aria-label="Win rates">
  <tbody>
    {#each rows as { side, rate } (side)}
      <tr>
        <th scope="row">
          {#if side === null}
            Drawn
          {:else}
            <span class="name one-line" title={names[side]}><SideMark {side} /> {names[side]}</span>
            <small class="muted">{describeContender(players[side])}</small>
          {/if}
        </th>
        <td class="chart"><Bar value={rate.share} interval={rate} {side} /></td>
        <td class="figure">
          <strong>{percent(rate.share)}</strong>
          <small class="muted">{describeInterval(rate)}</small>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .name {
    display: block;
    max-width: 8rem;
  }

  .chart {
    width: 54%;
  }

  .figure {
    white-space: nowrap;
  }

  small {
    display: block;
    line-height: 1.1;
  }
</style>
