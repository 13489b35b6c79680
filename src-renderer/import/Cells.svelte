<script lang="ts">
  interface Props {
    label: string;
    /** The first row holds the headings. */
    rows: readonly (readonly string[])[];
    /** Lets the cells be mended, all but the headings and the row numbers. */
    onmend?: (row: number, column: number, text: string) => void;
  }

  const { label, rows, onmend }: Props = $props();
  const [MOST_ROWS, MOST_COLUMNS] = [40, 20];
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="scrolls" role="region" aria-label={label} tabindex="0">
  <table>
    <tbody>
      {#each rows.slice(0, MOST_ROWS + 1) as cells, row (row)}
        <tr>
          {#each cells.slice(0, MOST_COLUMNS) as text, column (column)}
            {#if row === 0}
              <th scope="col">{text}</th>
            {:else if onmend && column > 0}
              <td class="mendable">
                <input
                  aria-label="{rows[0]?.[column]}, row {cells[0]}"
                  bind:value={() => text, (typed) => onmend(row, column, typed)}
                />
              </td>
            {:else}
              <td>{text}</td>
            {/if}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if rows.length > MOST_ROWS + 1 || (rows[0]?.length ?? 0) > MOST_COLUMNS}
    <p class="muted">Only the start is shown. All of it is imported.</p>
  {/if}
</div>

<style>
  div {
    max-height: 17rem;
  }

  table {
    min-width: 100%;
    border-collapse: collapse;
    font-size: 0.9rem;
  }

  th,
  td {
    padding: 0.2rem 0.5rem;
    border: 1px solid var(--border);
    text-align: left;
  }

  td:first-child {
    white-space: nowrap;
  }

  .mendable {
    padding: 0;
  }

  input {
    min-width: 100%;
    padding: 0.2rem 0.5rem;
    border: 0;
    border-radius: 0;
    outline-offset: -2px;
    field-sizing: content;
  }

  th {
    background: var(--raised);
  }
</style>
