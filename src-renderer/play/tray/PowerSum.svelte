<script lang="ts">
  import type { PowerLine } from '#shared/combat/oneRoll/breakdown';
  import { IS_DOWN } from '#shared/combat/oneRoll/contribution';
  import { describeLine } from '#shared/combat/oneRoll/words';
  import { signed } from '#shared/combat/pool';
  import { sum } from '#shared/util/lists';

  const { lines, power }: { lines: readonly PowerLine[]; power: number } = $props();
  const rounded = $derived(power > 0 && !Number.isInteger(sum(lines.map((line) => line.power))));
</script>

<table aria-label="Attack power">
  <tbody>
    {#each lines.filter(({ note }) => note !== IS_DOWN) as line, index (index)}
      {const working = $derived(describeLine(line))}
      <tr class={{ muted: line.power === 0 }}>
        <th scope="row">{line.label} <small class="muted">{working}</small></th>
        <td>{working ? line.power : signed(line.power)}</td>
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">Attack power <small class="muted">{rounded ? 'rounded down' : ''}</small></th>
      <td>{power} AP</td>
    </tr>
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    font-size: 0.9rem;
    line-height: 1.3;
  }

  th,
  td {
    padding: 0;
    vertical-align: baseline;
  }

  th {
    font-weight: inherit;
    text-align: left;
    overflow-wrap: anywhere;
  }

  small {
    font-size: 0.78rem;
  }

  td {
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  tfoot tr > * {
    border-top: 1px solid var(--border);
  }

  tfoot td {
    font-weight: 650;
  }
</style>
