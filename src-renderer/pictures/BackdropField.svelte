<!-- The photo or scan under a board's grid. -->
<script lang="ts">
  import { laidOver } from '#shared/edit/backdrop';
  import type { GridSize } from '#shared/grid/square';
  import { imageWithId } from '#shared/pictures/album';
  import type { Backdrop } from '#shared/rules/schema/picture';
  import { assertDefined } from '#shared/util/result';
  import TickField from '../ui/form/TickField.svelte';
  import type { Slot } from '../ui/form/slot';
  import type { Messages } from '../ui/messages.svelte';
  import LineUpDialog from './LineUpDialog.svelte';
  import PictureWell from './PictureWell.svelte';
  import { LONGEST_SIDE } from './takeIn';

  interface Props {
    board: GridSize;
    of: Slot<Backdrop | undefined>;
    messages: Messages;
  }

  const { board, of, messages }: Props = $props();
  let liningUp = $state.raw<Backdrop>();

  function receive(image: string): void {
    const laid = laidOver(board, image, assertDefined(imageWithId(image), 'the new image'));
    liningUp = { ...laid, hidesTerrain: of.value?.hidesTerrain ?? false };
  }
</script>

<PictureWell
  label="Picture under the grid"
  {messages}
  image={of.value?.image}
  longest={LONGEST_SIDE.backdrop}
  adjust="Line up…"
  onadjust={() => (liningUp = of.value)}
  receiver={() => receive}
  onremove={() => of.remove()}
/>
{#if of.value}
  <TickField
    label="Hide the painted terrain"
    hint="It still rules play, and still shows here while you paint."
    of={of.narrowed(of.value).at('hidesTerrain')}
  />
{/if}
{#if liningUp}
  <LineUpDialog
    {board}
    backdrop={liningUp}
    ondone={(backdrop) => of.set(backdrop)}
    onclose={() => (liningUp = undefined)}
  />
{/if}
