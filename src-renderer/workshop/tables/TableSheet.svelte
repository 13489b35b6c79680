<script lang="ts" generics="T">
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
  const { markers } = $derived(workshop.rules);
  /** The effects on offer, as the words that would be typed for them. */
  const effects = $derived([
    ...['1 SP', '2 SP'],
    ...markers.map(({ name }) => name).filter((name) => name.trim() !== ''),
    ...['Retire', 'Retire 2', 'Retreat', 'Retreat 2', 'Eliminated', 'Exchange'],
  ]);
</script>

<SheetEditor
  {...editor}
  names={workshop.rules}
  picks={[...codes, ...effects]}
  onrefuse={(problems) => workshop.session.messages.report('The block does not fit', problems)}
/>
