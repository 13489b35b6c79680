<script lang="ts">
  import { effectsByTarget } from '#shared/combat/groups/rows';
  import { makeSpan } from '#shared/dice/span';
  import { describeEffects } from '#shared/rules/schema/effect';
  import type { Ruleset } from '#shared/rules/schema/ruleset';
  import type { Table } from '#shared/rules/schema/table';

  const { table, ruleset }: { table: Table; ruleset: Ruleset } = $props();

  /** More would be a page to search, not a reminder. */
  const MOST_CELLS = 150;

  const columns = $derived(table.mechanic === 'lookup' ? table.columns : []);
  const rows = $derived.by(() => {
    if (table.mechanic === 'oneRoll') return [];
    if (table.mechanic === 'lookup')
      return table.rows.map((row) => ({ label: makeSpan(row), cells: row.cells }));
    return [...effectsByTarget(table)].map(([target, effects]) => ({
      label: `${target}+`,
      cells: [describeEffects(effects, ruleset.markers)],
    }));
  });
</script>

{#if rows.length > 0 && rows.length * columns.length <= MOST_CELLS}
  <table>
    <caption class="eyebrow">{table.name}</caption>
    {#if columns.length > 1}
      <thead>
        <tr>
          <td></td>{#each columns as label, index (index)}<th scope="col">{label}</th>{/each}
        </tr>
      </thead>
    {/if}
    <tbody>
      {#each rows as { label, cells }, index (index)}
        <tr>
          <th scope="row">{label}</th>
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
