<script lang="ts">
  interface Props {
    label: string;
    headings: readonly string[];
    /** Each starts with its own heading. */
    rows: readonly (readonly (string | number)[])[];
  }

  const { label, headings, rows }: Props = $props();
</script>

<table class="plain-table ruled" aria-label={label}>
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
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  th,
  td {
    padding: 0.2rem 0 0.2rem 0.4rem;
  }

  tbody th {
    font-weight: bold;
  }

  th:first-child {
    padding-left: 0;
    text-align: left;
  }
</style>
