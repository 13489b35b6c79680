<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { effectOffers } from '#shared/edit/effectOffers';
  import type { DraftSheet } from '#shared/edit/sheet';
  import type { Speech } from '#shared/rules/speech';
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
    speech?: Speech;
    children?: Snippet<[row: number]>;
  }

  const { workshop, codes = [], speech, ...editor }: Props = $props();
  const effects = $derived(
    effectOffers({ ...workshop.rules, inTable: true }, speech).map(({ text }) => text),
  );
</script>

<SheetEditor
  {...editor}
  names={workshop.rules}
  picks={[...codes, ...effects]}
  onrefuse={(problems) => workshop.session.messages.report('The block does not fit', problems)}
/>
