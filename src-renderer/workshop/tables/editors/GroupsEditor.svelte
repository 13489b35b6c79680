<script lang="ts" module>
  import { BLANK_GROUPS, GROUPS_SHEET } from '#shared/edit/tableSheets';
  import TickField from '../../../ui/form/TickField.svelte';
  import SpreadPanel from '../../analysis/SpreadPanel.svelte';
  import TableSheet from '../TableSheet.svelte';
  import { type EditorProps, type EditorSetup, FIGHT_PANELS } from '../setup';

  export const groupsSetup: EditorSetup = {
    blank: BLANK_GROUPS,
    panels: { ...FIGHT_PANELS, Spread: SpreadPanel },
  };
</script>

<script lang="ts">
  const { workshop, of }: EditorProps<'groups'> = $props();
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
