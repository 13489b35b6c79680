<script lang="ts">
  import { describeEnding, type Ending } from '#shared/playtest/endings';
  import { SIDES } from '#shared/rules/schema/side';
  import SideMark from '../play/SideMark.svelte';
  import { percent } from '../ui/format';
  import Bar from './Bar.svelte';

  interface Props {
    endings: Ending[];
    games: number;
    names: [string, string];
  }

  const { endings, games, names }: Props = $props();
</script>

<table class="plain-table figure-table" aria-label="How battles end">
  <thead style:white-space="nowrap">
    <tr>
      <th scope="col">Ending</th>
      <th scope="col" colspan="2">Battles</th>
      {#each SIDES as side (side)}
        <th scope="col" title="Won by {names[side]}">
          <SideMark {side} /> <span class="visually-hidden">{names[side]}</span> won
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each endings as ending (`${ending.reason} ${ending.why}`)}
      <tr class={{ muted: ending.battles === 0 }}>
        <th scope="row">{describeEnding(ending)}</th>
        <td style:width="22%"><Bar value={ending.battles / games} /></td>
        <td>{percent(ending.battles / games)}</td>
        {#each SIDES as side (side)}
          <td>{percent(ending.wins[side] / games)}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
