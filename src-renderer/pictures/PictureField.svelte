<!-- The picture of a unit, a unit type or a terrain. -->
<script lang="ts">
  import { BASE_WINDOW } from '#shared/art/pictures';
  import type { Loose } from '#shared/rules/schema/loose';
  import { type Picture, pictureSchema } from '#shared/rules/schema/picture';
  import type { Slot } from '../ui/form/slot';
  import type { Messages } from '../ui/messages.svelte';
  import CropDialog from './CropDialog.svelte';
  import PictureWell from './PictureWell.svelte';
  import { LONGEST_SIDE } from './takeIn';

  interface Props {
    label: string;
    of: Slot<Loose<Picture> | undefined>;
    messages: Messages;
    fills: 'base' | 'square';
  }

  const { label, of, messages, fills }: Props = $props();
  /** It keeps its own slot, since another unit may be picked while a file is being read. */
  let cropping = $state.raw<{ picture: Picture; slot: Props['of'] } | null>(null);

  function cropAgain(): void {
    const picture = pictureSchema.safeParse(of.value).data ?? { image: of.value?.image ?? '' };
    cropping = { picture, slot: of };
  }

  function receiver(): (image: string) => void {
    const slot = of;
    return (image) => (cropping = { picture: { image }, slot });
  }
</script>

<PictureWell
  {label}
  {messages}
  image={of.value?.image}
  longest={LONGEST_SIDE.piece}
  adjust="Crop…"
  onadjust={cropAgain}
  {receiver}
  onremove={() => of.remove()}
/>
{#each of.problems as { message }, at (at)}<p class="error small full-width">{message}</p>{/each}
{#if cropping}
  <CropDialog
    picture={cropping.picture}
    window={fills === 'base' ? BASE_WINDOW : { width: 1, height: 1 }}
    ondone={(picture) => cropping?.slot.set(picture)}
    onclose={() => (cropping = null)}
  />
{/if}
