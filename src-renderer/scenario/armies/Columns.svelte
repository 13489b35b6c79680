<script lang="ts">
  import {
    type ColumnRole,
    NEW_STAT,
    allRoles,
    columnHeading,
  } from '#shared/import/roster/columns';
  import type { FoundList } from '#shared/import/roster/find';
  import {
    type RosterReading,
    columnOf,
    spareValues,
    withOwnStats,
  } from '#shared/import/roster/reading';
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
  const SAMPLE_CELLS = 3;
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
<div class="columns">
  {#each columns as at (at)}
    {const heading = $derived(list.headings[at] || `Column ${at + 1}`)}
    {const sample = $derived(columnOf(list, at).slice(0, SAMPLE_CELLS).join(' · '))}
    <div>
      <strong title={heading}>{heading}</strong>
      <select
        aria-label="{heading} holds"
        class={{ muted: !roles[at] }}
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
      <small class="muted" title={sample}>{sample}</small>
    </div>
  {/each}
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
  /* They wrap, since a stat line has more columns than fit and none may be overlooked. */
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.4rem, 1fr));
    gap: 0.4rem 0.5rem;
    font-size: 0.9rem;
  }

  strong,
  small {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  select {
    width: 100%;
    margin: 0.15rem 0;
    padding: 0.2rem;
  }
</style>
