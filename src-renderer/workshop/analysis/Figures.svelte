<script lang="ts">
  interface Props {
    label: string;
    headings: readonly string[];
    /** Each starts with its own heading. */
    rows: readonly (readonly (string | number)[])[];
  }

  const { label, headings, rows }: Props = $props();
</script>

<table aria-label={label}>
  <thead class="muted">
    <tr>
      {#each headings as heading, at (at)}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as [heading, ...cells], row (row)}
      <tr>
        <th scope="row">{heading}</th>
        {#each cells as cell, at (at)}<td>{cell}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  th,
  td {
    padding: 0.2rem 0 0.2rem 0.4rem;
    border-bottom: 1px solid color-mix(in srgb, var(--border) 55%, transparent);
  }

  thead th {
    font-weight: inherit;
  }

  th:first-child {
    padding-left: 0;
    text-align: left;
  }
</style>
