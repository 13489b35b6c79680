<script lang="ts">
  import { settlesFights } from '#shared/combat/warnings';
  import type { TableDraft } from '#shared/edit/rulesetDraft';
  import type { ExportFormat } from '#shared/import/export/table';
  import { markerSchema } from '#shared/rules/schema/ruleset';
  import { TABLE_USES } from '#shared/rules/schema/unitType';
  import { exportFile } from '../../session/files';
  import Menu from '../../ui/Menu.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import { Slot } from '../../ui/form/slot';
  import { analyse } from '../analysis/analyse';
  import type { Study } from '../analysis/study';
  import type { Workshop } from '../workshop.svelte';
  import { TABLE_KINDS } from './kinds';

  interface Props {
    workshop: Workshop;
    table: Slot<TableDraft>;
    study: Study | null;
  }

  const { workshop, table, study }: Props = $props();
  const kind = $derived(TABLE_KINDS[table.value.mechanic]);
  const combat = $derived(workshop.root.at('combat'));

  const checking = analyse(
    'warnings',
    () => study && [study.now, settlesFights(workshop.rules, table.value.id)],
  );
  const warned = $derived.by(() => {
    const found = study ? (checking.answer ?? []) : [];
    const warnings = found.map((one) => ({ ...one, path: [...table.path, ...(one.path ?? [])] }));
    const form = { problems: workshop.problems, warnings, edit: workshop.edit.bind(workshop) };
    return new Slot(form, table.path, table.value);
  });

  const FORMATS: [ExportFormat, string][] = [
    ['csv', 'CSV'],
    ['xlsx', 'Excel workbook'],
    ['md', 'Markdown'],
  ];

  async function exportAs(format: ExportFormat): Promise<void> {
    const { session } = workshop;
    if (!study) return session.messages.report('Mend the table to export it', workshop.problems);
    const { table: valid, rules } = study.now;
    if (valid.mechanic !== 'groups' && valid.mechanic !== 'lookup') return;
    const { exportTable } = await import('#shared/import/export/table');
    const bytes = await exportTable(valid, format, rules.markers);
    await exportFile(session, { suggestedName: `${valid.name}.${format}`, bytes });
  }

  function print(): void {
    const { session } = workshop;
    // A study leaves out the markers' move limits, which the sheet has to give.
    const markers = markerSchema.array().safeParse(workshop.rules.markers).data;
    if (!study || !markers) {
      return session.messages.report(
        'Mend the table and its markers to print it',
        workshop.problems,
      );
    }
    const { table: valid, rules } = study.now;
    session.printing.show(
      { kind: 'table', table: valid, rules: { ...rules, markers } },
      'reference',
    );
  }
</script>

<div class="title">
  <TextField label="Name" of={table.at('name')} />
  <div class="row">
    <Menu
      label="Use for"
      items={TABLE_USES.map((use) => ({
        label: `Every ${use} attack`,
        disabled: combat.value[use] === table.value.id,
        run: () => workshop.edit(table.path, (rules) => (rules.combat[use] = table.value.id)),
      }))}
    />
    {#if table.value.mechanic !== 'oneRoll'}
      <Menu
        label="Export"
        items={FORMATS.map(([format, label]) => ({ label, run: () => exportAs(format) }))}
      />
    {/if}
    <button aria-label="Print table" onclick={print}>Print</button>
  </div>
</div>
<kind.editor {workshop} table={warned} />
<TextField label="Notes" of={table.at('notes')} lines={2} />

<style>
  .title {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.8rem;
    align-items: start;
  }

  .row {
    margin-top: 1.46rem;
  }
</style>
