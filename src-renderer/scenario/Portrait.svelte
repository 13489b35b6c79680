<script lang="ts">
  import { SIDE_COLOURS } from '#shared/art/palette';
  import { boxAround } from '#shared/art/shapes';
  import { drawingToSvg } from '#shared/art/svg';
  import { TROOPS } from '#shared/art/troops/figures';
  import type { Figure } from '#shared/rules/schema/looks';
  import type { Side } from '#shared/rules/schema/side';
  import { svgAddress } from '../ui/format';

  const { figure, side }: { figure: Figure; side: Side } = $props();
  const svg = $derived(drawingToSvg(TROOPS[figure](SIDE_COLOURS[side]), boxAround(0, 0, 74, 48)));
</script>

<img class="side-{side}" src={svgAddress(svg)} alt="" />

<style>
  img {
    display: block;
    flex: none;
    width: 3rem;
    border-radius: 6px;
    aspect-ratio: 74 / 48;
    background: #c9dcf2;
  }

  .side-1 {
    border-radius: 0;
    background: #f5d3c0;
  }
</style>
