<script lang="ts">
  import { untrack } from 'svelte';
  import { type Size, UNCROPPED, covering } from '#shared/art/pictures';
  import { type Box, boxAround, rect } from '#shared/art/shapes';
  import type { Point } from '#shared/grid/square';
  import { dataAddress, imageWithId } from '#shared/pictures/album';
  import { type Crop, MOST_ZOOM, type Picture } from '#shared/rules/schema/picture';
  import { assertDefined } from '#shared/util/result';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/form/Field.svelte';
  import Easel from './Easel.svelte';
  import type { Gestures } from './gestures';

  interface Props {
    picture: Picture;
    /** The proportions of the part that shows. */
    window: Size;
    ondone: (picture: Picture) => void;
    onclose: () => void;
  }

  const { picture, window, ondone, onclose }: Props = $props();
  const image = $derived(assertDefined(imageWithId(picture.image), 'the image to crop'));
  const whole = $derived({ x: 0, y: 0, width: image.width, height: image.height });
  let crop = $state.raw(untrack(() => picture.crop ?? UNCROPPED));
  const part = $derived(partShown(crop));

  /** In the image's pixels. */
  function partShown(wanted: Crop): Box {
    const laid = covering(window, image, wanted);
    const scale = image.width / laid.width;
    return boxAround(-laid.x * scale, -laid.y * scale, window.width * scale, window.height * scale);
  }

  function middleOf({ x, y, width, height }: Box): Point {
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Stops at the image's edge, so that a move back takes effect at once. */
  function frame(about: Point, wanted: number): void {
    const zoom = Math.max(1, Math.min(MOST_ZOOM, wanted));
    const { x, y } = middleOf(
      partShown({ x: about.x / image.width, y: about.y / image.height, zoom }),
    );
    const short = (value: number): number => Math.round(value * 1000) / 1000;
    crop = { x: short(x / image.width), y: short(y / image.height), zoom: short(zoom) };
  }

  const gestures: Gestures = {
    grab() {
      const { x, y } = middleOf(part);
      return (by) => frame({ x: x + by.x, y: y + by.y }, crop.zoom);
    },
    nudge(steps) {
      const { x, y } = middleOf(part);
      frame(
        { x: x + (steps.x * image.width) / 100, y: y + (steps.y * image.height) / 100 },
        crop.zoom,
      );
    },
    zoom: (steps) => frame(middleOf(part), crop.zoom * 1.05 ** steps),
  };

  function done(): void {
    ondone({ image: picture.image, ...(crop !== UNCROPPED && { crop }) });
    onclose();
  }
</script>

<Dialog title="Crop the picture" {onclose}>
  <div class="stack">
    <div class="room">
      <Easel
        label="The part that shows"
        hint="Drag the frame, or use the arrow keys. The wheel, + and − zoom."
        view={whole}
        {gestures}
      >
        <image href={dataAddress(image)} {...whole} />
        <path class="veil" d={rect(whole, 0, {}).d + rect(part, 0, {}).d} />
        <rect {...part} />
      </Easel>
    </div>
    <Field label="Zoom">
      {#snippet children(control)}
        <input
          {...control}
          type="range"
          min="1"
          max={MOST_ZOOM}
          step="0.05"
          bind:value={() => crop.zoom, (zoom) => frame(middleOf(part), zoom)}
        />
      {/snippet}
    </Field>
  </div>
  {#snippet buttons()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" onclick={done}>Use it</button>
  {/snippet}
</Dialog>

<style>
  .room {
    height: min(26rem, 52vh);
  }

  .veil {
    fill: #000a;
    fill-rule: evenodd;
  }

  rect {
    fill: none;
    stroke: var(--accent-fill);
    stroke-width: 2px;
    vector-effect: non-scaling-stroke;
  }

  input {
    padding: 0;
  }
</style>
