<script lang="ts">
  import { type Table, mechanicOf } from '#shared/combat/mechanics';
  import type { Ruleset } from '#shared/rules/schema/ruleset';

  const { table, ruleset }: { table: Table; ruleset: Ruleset } = $props();

  /** More would be a page to search, not a reminder. */
  const MOST_CELLS = 150;

  const { columns, rows, atLeast, dense } = $derived(
    mechanicOf(table).rulebook.view(table, ruleset),
  );
  const heads = $derived(columns.slice(1).map(({ head }) => head));
</script>

{#if !dense && rows.length * heads.length <= MOST_CELLS}
  <table>
    <caption class="eyebrow">{table.name}</caption>
    {#if heads.length > 1}
      <thead>
        <tr>
          <td></td>{#each heads as head, index (index)}<th scope="col">{head}</th>{/each}
        </tr>
      </thead>
    {/if}
    <tbody>
      {#each rows as [label, ...cells], index (index)}
        <tr>
          <th scope="row">{label}{atLeast ? '+' : ''}</th>
          {#each cells as cell, column (column)}<td>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    margin-top: auto;
    border-collapse: collapse;
    font-size: 1.05rem;
  }

  caption {
    padding-block: 0.4rem 0.2rem;
    text-align: left;
  }

  th,
  td {
    padding: 0.2rem 0.5rem;
    border-top: 1px solid var(--border);
    text-align: left;
  }

  [scope='row'] {
    width: 3.5rem;
    color: var(--accent);
  }
</style>
