<script lang="ts">
  import type { TableDraft } from '#shared/edit/rulesetDraft';
  import type { ExportFormat } from '#shared/import/export/table';
  import { isSheetTable } from '#shared/import/tables/kinds';
  import { markerSchema } from '#shared/rules/schema/ruleset';
  import { settlesFights } from '#shared/rules/speech';
  import { exportFile } from '../../session/files';
  import Menu from '../../ui/Menu.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import type { Slot } from '../../ui/form/slot';
  import MethodTitle from '../MethodTitle.svelte';
  import { analyse } from '../analysis/questions.svelte';
  import type { Study } from '../analysis/study';
  import type { Workshop } from '../workshop.svelte';
  import { editorFor } from './editors';

  interface Props {
    workshop: Workshop;
    table: Slot<TableDraft>;
    study: Study | null;
  }

  const { workshop, table, study }: Props = $props();
  const { Editor } = $derived(editorFor(table.value.mechanic));
  const { session } = $derived(workshop);

  const inPlay = $derived(settlesFights(workshop.rules, table.value.id));
  const checking = analyse('warnings', () => study && [study.now.method, study.now.rules, inPlay]);
  const warned = $derived(table.warnedOf(study ? (checking.answer ?? []) : []));

  const FORMATS: [ExportFormat, string][] = [
    ['csv', 'CSV'],
    ['xlsx', 'Excel workbook'],
    ['md', 'Markdown'],
  ];

  async function exportAs(format: ExportFormat): Promise<void> {
    if (!study) return session.messages.report('Mend the table to export it', workshop.problems);
    const { method: valid, rules } = study.now;
    if (!isSheetTable(valid)) return;
    const { exportTable } = await import('#shared/import/export/table');
    const bytes = exportTable(valid, format, rules);
    await exportFile(session, { suggestedName: `${valid.name}.${format}`, bytes });
  }

  function print(): void {
    // A study needs only the markers' names, but the sheet gives all their rules.
    const markers = markerSchema.array().safeParse(workshop.rules.markers).data;
    if (!study || !markers) {
      const title = 'Mend the table and its markers to print it';
      return session.messages.report(title, workshop.problems);
    }
    const rules = { ...study.now.rules, markers };
    session.printing.show({ kind: 'table', table: study.now.method, rules }, 'reference');
  }
</script>

<MethodTitle {workshop} list="tables" of={table}>
  {#if isSheetTable(table.value)}
    <Menu
      label="Export"
      items={FORMATS.map(([format, label]) => ({ label, run: () => exportAs(format) }))}
    />
  {/if}
  <button aria-label="Print table" onclick={print}>Print</button>
</MethodTitle>
<Editor {workshop} of={warned} />
<TextField label="Notes" of={table.at('notes')} lines={2} />
