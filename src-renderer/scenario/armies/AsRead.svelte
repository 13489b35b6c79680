<script lang="ts">
  import { rosterCells } from '#shared/import/export/roster';
  import { columnHeading, roleOfStat } from '#shared/import/roster/columns';
  import type { ImportedRoster } from '#shared/import/roster/read';
  import type { Ruleset } from '#shared/rules/schema/ruleset';
  import Cells from '../../import/Cells.svelte';

  const { roster, ruleset }: { roster: ImportedRoster; ruleset: Ruleset } = $props();
  const ALWAYS = [
    'count',
    'name',
    'sp',
    'move',
    'melee',
    'shooting',
    'shootingRange',
    'morale',
  ] as const;

  const rows = $derived.by(() => {
    const stats = [...ruleset.stats, ...roster.newStats];
    const cells = rosterCells(roster.rows, { ...ruleset, stats });
    const given = (['bombard', 'traits', 'command', 'arrives'] as const).filter((role) =>
      cells.some((row) => !['', '0'].includes(row[role] ?? '')),
    );
    const isMixed = new Set(roster.rows.flatMap(({ type }) => type.level ?? [])).size > 1;
    const levels = isMixed ? (['level'] as const) : [];
    const roles = [...ALWAYS, ...stats.map(roleOfStat), ...levels, ...given, 'points' as const];
    const headings = roles.map((role) => columnHeading(role, stats));
    return [headings, ...cells.map((row) => roles.map((role) => row[role] ?? ''))];
  });
</script>

<h3 class="eyebrow">As read</h3>
<Cells label="As read" {rows} />
