<script lang="ts">
  import { type ColumnRole, allRoles, columnHeading } from '#shared/import/roster/columns';
  import type { FoundRoster } from '#shared/import/roster/find';
  import { NO_SAVE, type RosterReading, moraleFor } from '#shared/import/roster/reading';
  import type { NamedList } from '#shared/rules/schema/fields';

  interface Props {
    found: FoundRoster;
    reading: RosterReading;
    /** The ruleset's own. */
    stats: NamedList;
    /** The armour saves that the list holds, each of which stands for a Morale. */
    saves: string[];
    oncorrect: (reading: RosterReading) => void;
  }

  const { found, reading, stats, saves, oncorrect }: Props = $props();
  const SAMPLE_ROWS = 3;
  const columns = $derived(
    [...found.headings.keys()].filter(
      (at) => found.headings[at] || found.rows.some(({ cells }) => cells[at]),
    ),
  );

  /** Only one column can have a role, so another that had it gives it up. */
  function assign(column: number, role: ColumnRole | null): void {
    const roles = reading.roles.map((other) => (other === role ? null : other));
    oncorrect({ ...reading, roles: roles.with(column, role) });
  }

  function setMorale(save: string, input: HTMLInputElement): void {
    if (!input.validity.valid) return;
    oncorrect({ ...reading, saves: { ...reading.saves, [save]: input.valueAsNumber } });
  }
</script>

<h3 class="eyebrow">Which column is which</h3>
<div class="scrolls">
  <table>
    <thead>
      <tr>
        {#each columns as at (at)}
          <th scope="col">
            {found.headings[at]}
            <select
              aria-label="{found.headings[at] || `Column ${at + 1}`} holds"
              bind:value={() => reading.roles[at] ?? null, (role) => assign(at, role)}
            >
              <option value={null}>Leave out</option>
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
      {#each found.rows.slice(0, SAMPLE_ROWS) as { cells }, row (row)}
        <tr>
          {#each columns as at (at)}<td class={{ muted: !reading.roles[at] }}>
              {cells[at]}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

{#if saves.length > 0}
  <h3 class="eyebrow">Saves as Morale, where high is good</h3>
  <div class="saves row wrap">
    {#each saves as save (save)}
      <label class="row">
        {save === NO_SAVE ? 'No save' : save} is Morale
        <input
          type="number"
          required
          min="0"
          max="999"
          value={moraleFor(save, reading)}
          oninput={({ currentTarget }) => setMorale(save, currentTarget)}
          onblur={({ currentTarget }) => (currentTarget.valueAsNumber = moraleFor(save, reading))}
        />
      </label>
    {/each}
  </div>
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
    min-width: 6rem;
    max-width: 10rem;
    margin: 0.15rem 0;
    padding: 0.2rem;
    font-weight: 400;
  }

  .saves {
    gap: 0.4rem 1.4rem;
  }

  input {
    width: 4rem;
  }
</style>
