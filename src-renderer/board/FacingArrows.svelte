<script lang="ts">
  import { degreesOf } from '#shared/art/base';
  import { centreOf } from '#shared/art/shapes';
  import { FACINGS, type Facing, HEADINGS } from '#shared/grid/facing';
  import type { Square } from '#shared/grid/square';
  import { type Camera, toScreen } from './camera';

  interface Props {
    square: Square;
    camera: Camera;
    onface: (facing: Facing) => void;
  }

  const { square, camera, onface }: Props = $props();

  const centre = $derived(toScreen(camera, centreOf(square)));
  // Together these keep a button clear of the centres of the squares on either side.
  const reach = $derived(camera.side * 0.63);
  const width = $derived(Math.min(camera.side * 0.6, Math.max(24, camera.side * 0.27)));
</script>

{#each FACINGS as facing (facing)}
  <button
    type="button"
    data-once
    tabindex="-1"
    aria-label="Face {facing}"
    style:left="{centre.x + HEADINGS[facing].x * reach}px"
    style:top="{centre.y + HEADINGS[facing].y * reach}px"
    style:width="{width}px"
    style:height="{width}px"
    style:rotate="{degreesOf(facing)}deg"
    onmousedown={(event) => event.preventDefault()}
    onclick={() => onface(facing)}
  >
    <svg viewBox="-10 -10 20 20" aria-hidden="true"><path d="M0 -6.5L6 4.5L0 2L-6 4.5Z" /></svg>
  </button>
{/each}

<style>
  button {
    position: absolute;
    box-sizing: border-box;
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 1.5px solid #221d17;
    border-radius: 50%;
    background: #fffaec;
    translate: -50% -50%;
    cursor: pointer;
  }

  button:hover {
    background: #ffd24d;
  }

  svg {
    display: block;
    width: 100%;
    fill: #221d17;
  }
</style>
