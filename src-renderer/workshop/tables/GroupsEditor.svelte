<script lang="ts">
  import type { TableDraft } from '#shared/edit/rulesetDraft';
  import { GROUPS_SHEET } from '#shared/edit/tableSheets';
  import TickField from '../../ui/form/TickField.svelte';
  import type { Slot } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';
  import TableSheet from './TableSheet.svelte';

  const { workshop, table }: { workshop: Workshop; table: Slot<TableDraft> } = $props();
</script>

{#if table.value.mechanic === 'groups'}
  {const of = $derived(table.narrowed(table.value))}
  <p class="muted">
    The dice that survive form groups, and each group earns the highest row whose target it meets.
    Type results in words, such as <em>1 SP + Retire 2</em>.
  </p>
  <TableSheet {workshop} label="Table" {of} sheet={GROUPS_SHEET} />
  <TickField
    label="Cumulative"
    hint="A row also gives the results of every row with a lower target."
    of={of.at('cumulative')}
  />
{/if}
