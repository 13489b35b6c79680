<script lang="ts">
  import { inSentence } from '#shared/util/words';

  interface Axis {
    title: string;
    values: readonly number[];
  }

  interface Props {
    label: string;
    down: Axis;
    /** With no title, there is only one column. */
    across: Axis;
    /** By row. A value below 0 takes the second colour. */
    cells: readonly (readonly number[])[];
    format: (value: number) => string;
  }

  const { label, down, across, cells, format }: Props = $props();
  const most = $derived(Math.max(1e-6, ...cells.flat().map(Math.abs)));
</script>

<table class="plain-table figure-table" aria-label={label}>
  <caption class="muted small">
    {down.title} down{across.title && `, ${inSentence(across.title)} across`}
  </caption>
  <thead hidden={!across.title}>
    <tr>
      <td></td>
      {#each across.values as value (value)}<th scope="col">{value}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each cells as row, at (at)}
      <tr>
        <th scope="row">{down.values[at]}</th>
        {#each row as value, column (column)}
          <td
            class={['heat', { less: value < 0 }]}
            style:--heat="{(Math.abs(value) / most) * 100}%"
          >
            {format(value)}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-spacing: 1px;
    table-layout: fixed;
    font-size: 0.78rem;
    white-space: nowrap;
  }

  th {
    color: var(--muted);
    font-size: 0.78rem;
  }

  th,
  td {
    height: 1.75rem;
    padding: 0;
    text-align: center;
  }

  /* Even the strongest shade keeps AA contrast with the text. */
  .heat {
    --hue: light-dark(#ec8a45, #a3470f);
    border-radius: 2px;
    background: color-mix(in oklab, var(--hue) var(--heat), var(--surface));
  }

  .less {
    --hue: light-dark(#6fa8ee, #2560b0);
  }
</style>
