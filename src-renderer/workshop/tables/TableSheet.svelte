<script lang="ts" generics="T">
  import type { DraftSheet } from '#shared/edit/sheet';
  import SheetEditor from '../../spreadsheet/SheetEditor.svelte';
  import type { Slot } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';
  import { effectPicks } from './picks';

  interface Props {
    workshop: Workshop;
    label: string;
    of: Slot<T>;
    sheet: DraftSheet<T>;
    /** Offered before the effects. */
    codes?: readonly string[];
  }

  const { workshop, codes = [], ...editor }: Props = $props();
  const { markers } = $derived(workshop.rules);
</script>

<SheetEditor
  {...editor}
  {markers}
  picks={[...codes, ...effectPicks(markers)]}
  onrefuse={(problems) => workshop.session.messages.report('The block does not fit', problems)}
/>
