<script lang="ts" module>
  import type { TableDraftOf } from '#shared/edit/rulesetDraft';
  import { BLANK_GROUPS, GROUPS_SHEET } from '#shared/edit/tableSheets';
  import TickField from '../../../ui/form/TickField.svelte';
  import type { Slot } from '../../../ui/form/slot';
  import SpreadPanel from '../../analysis/SpreadPanel.svelte';
  import { type EditorSetup, FIGHT_PANELS } from '../../analysis/panels';
  import type { Workshop } from '../../workshop.svelte';
  import TableSheet from '../TableSheet.svelte';

  export const setup: EditorSetup = {
    blank: BLANK_GROUPS,
    panels: { ...FIGHT_PANELS, Spread: SpreadPanel },
  };
</script>

<script lang="ts">
  const { workshop, table: of }: { workshop: Workshop; table: Slot<TableDraftOf<'groups'>> } =
    $props();
</script>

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
