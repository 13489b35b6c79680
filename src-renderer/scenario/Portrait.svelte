<script lang="ts">
  import { paletteOf } from '#shared/art/palette';
  import { framed } from '#shared/art/pictures';
  import type { Base } from '#shared/art/scene';
  import { boxAround } from '#shared/art/shapes';
  import { drawingToSvg } from '#shared/art/svg';
  import { TROOPS } from '#shared/art/troops/figures';
  import { svgAddress } from '../ui/format';

  const { figure, picture, side, colour }: Pick<Base, 'figure' | 'picture' | 'side' | 'colour'> =
    $props();
  const BOX = boxAround(0, 0, 74, 48);
  const palette = $derived(paletteOf(side, colour));
  // Each is worked out apart, so that an edit to something else does not write the picture out again.
  const own = $derived(picture);
  const drawn = $derived(figure);
  const svg = $derived(drawingToSvg(framed(own, BOX, 0) ?? TROOPS[drawn](palette), BOX));
</script>

<img class="side-{side}" style:background={palette.flock.near} src={svgAddress(svg)} alt="" />

<style>
  img {
    display: block;
    flex: none;
    width: 3rem;
    border-radius: 6px;
    aspect-ratio: 74 / 48;
  }

  .side-1 {
    border-radius: 0;
  }
</style>
