<script lang="ts">
  import { type Facing, describeFacing } from '#shared/grid/facing';
  import type { Grid } from '#shared/grid/grid';
  import type { Square } from '#shared/grid/square';
  import { type Camera, toScreen } from './camera';

  interface Props {
    grid: Grid;
    square: Square;
    camera: Camera;
    onface: (facing: Facing) => void;
  }

  const { grid, square, camera, onface }: Props = $props();

  const centre = $derived(toScreen(camera, grid.centreOf(square)));
  // Together these keep a button clear of the centres of the squares on either side.
  const reach = $derived(camera.side * 0.63);
  const width = $derived(Math.min(camera.side * 0.6, Math.max(24, camera.side * 0.27)));
  // On the slant, a bare arrowhead seems to point any of three ways.
  const arrow = $derived(
    grid.facings.length > 4 ? 'M0 -7.5L5.5 0H1.8V7H-1.8V0H-5.5Z' : 'M0 -6.5L6 4.5L0 2L-6 4.5Z',
  );
</script>

{#each grid.facings as facing (facing)}
  {const angle = $derived(grid.angleOf(facing))}
  {const out = $derived(grid.sides.includes(facing) ? reach : reach * 1.3)}
  <button
    type="button"
    data-once
    tabindex="-1"
    aria-label="Face {describeFacing(facing)}"
    style:left="{centre.x + Math.sin((angle * Math.PI) / 180) * out}px"
    style:top="{centre.y - Math.cos((angle * Math.PI) / 180) * out}px"
    style:width="{width}px"
    style:height="{width}px"
    style:rotate="{angle}deg"
    onmousedown={(event) => event.preventDefault()}
    onclick={() => onface(facing)}
  >
    <svg viewBox="-10 -10 20 20" aria-hidden="true"><path d={arrow} /></svg>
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
