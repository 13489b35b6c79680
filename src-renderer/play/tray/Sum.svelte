<script lang="ts">
  import type { ShownSum } from '#shared/combat/views';

  const { lines, total }: ShownSum = $props();
</script>

<table class="plain-table" aria-label={total.label}>
  <tbody>
    {#each lines as { label, detail, amount, idle }, index (index)}
      <tr class={{ muted: idle }}>
        <th scope="row">{label} <small class="muted">{detail}</small></th>
        <td>{amount}</td>
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">{total.label} <small class="muted">{total.detail}</small></th>
      <td>{total.amount}</td>
    </tr>
  </tfoot>
</table>

<style>
  table {
    font-size: 0.9rem;
    line-height: 1.3;
  }

  th,
  td {
    padding: 0;
    vertical-align: baseline;
  }

  th {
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
