<script lang="ts" generics="T">
  import { effectOffers } from '#shared/edit/completion';
  import type { DraftSheet } from '#shared/edit/sheet';
  import SheetEditor from '../../spreadsheet/SheetEditor.svelte';
  import type { Slot } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';

  interface Props {
    workshop: Workshop;
    label: string;
    of: Slot<T>;
    sheet: DraftSheet<T>;
    /** Offered before the effects. */
    codes?: readonly string[];
  }

  const { workshop, codes = [], ...editor }: Props = $props();
  const effects = $derived(effectOffers(workshop.rules).map(({ text }) => text));
</script>

<SheetEditor
  {...editor}
  names={workshop.rules}
  picks={[...codes, ...effects]}
  onrefuse={(problems) => workshop.session.messages.report('The block does not fit', problems)}
/>
