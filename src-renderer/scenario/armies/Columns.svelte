<script lang="ts">
  import {
    type ColumnRole,
    NEW_STAT,
    allRoles,
    columnHeading,
  } from '#shared/import/roster/columns';
  import type { FoundList } from '#shared/import/roster/find';
  import { type RosterReading, spareValues, withOwnStats } from '#shared/import/roster/reading';
  import type { NamedList } from '#shared/rules/schema/fields';
  import { listed } from '#shared/util/words';
  import Tick from '../../ui/form/Tick.svelte';

  interface Props {
    /** Where several lists are read. */
    title: string | undefined;
    list: FoundList;
    roles: RosterReading['roles'];
    /** The ruleset's own. */
    stats: NamedList;
    oncorrect: (roles: RosterReading['roles']) => void;
  }

  const { title, list, roles, stats, oncorrect }: Props = $props();
  const SAMPLE_ROWS = 3;
  const columns = $derived(
    [...list.headings.keys()].filter(
      (at) => list.headings[at] || list.rows.some(({ cells }) => cells[at]),
    ),
  );
  /** The columns that are, or could be, new stats. */
  const offered = $derived(spareValues(list, without(NEW_STAT)));

  function without(role: ColumnRole | null): RosterReading['roles'] {
    return roles.map((other) => (other === role ? null : other));
  }

  /** Only one column can have a role, so another that had it gives it up. */
  function assign(column: number, role: ColumnRole | null): void {
    oncorrect((role === NEW_STAT ? roles : without(role)).with(column, role));
  }
</script>

<h3 class="eyebrow">Which column is which{title === undefined ? '' : ` in ${title}`}</h3>
<div class="scrolls">
  <table>
    <thead>
      <tr>
        {#each columns as at (at)}
          <th scope="col">
            {list.headings[at]}
            <select
              aria-label="{list.headings[at] || `Column ${at + 1}`} holds"
              bind:value={() => roles[at] ?? null, (role) => assign(at, role)}
            >
              <option value={null}>Leave out</option>
              <option value={NEW_STAT}>New stat</option>
              {#each allRoles(stats) as role (role)}
                <option value={role}>
                  {role === 'save' ? 'Save, as Morale' : columnHeading(role, stats)}
                </option>
              {/each}
            </select>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each list.rows.slice(0, SAMPLE_ROWS) as { cells }, row (row)}
        <tr>
          {#each columns as at (at)}<td class={{ muted: !roles[at] }}>
              {cells[at]}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

{#if offered.length > 0}
  <Tick
    label="Keep {listed(offered.map((at) => list.headings[at] ?? ''))} as {offered.length > 1
      ? 'stats'
      : 'a stat'} of your own"
    hint="Your procedures and modifiers can read a stat. It is added to this scenario’s rules."
    checked={offered.every((at) => roles[at])}
    ontick={(isKept) => oncorrect(isKept ? withOwnStats(list, roles) : without(NEW_STAT))}
  />
{/if}

<style>
  table {
    min-width: 100%;
    border-spacing: 0;
    font-size: 0.9rem;
  }

  th,
  td {
    max-width: 11rem;
    padding: 0.15rem 0.3rem;
    overflow: hidden;
    border-bottom: 1px solid var(--border);
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  select {
    display: block;
    width: 100%;
    min-width: 6.4rem;
    max-width: 10rem;
    margin: 0.15rem 0;
    padding: 0.2rem;
    font-weight: 400;
  }
</style>
