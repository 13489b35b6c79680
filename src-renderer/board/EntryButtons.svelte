<!-- A click on a friend selects it, so moving into its square has a button of its own. -->
<script lang="ts">
  import type { Grid } from '#shared/grid/grid';
  import type { Point, Square } from '#shared/grid/square';
  import { bestOf } from '#shared/util/lists';
  import { type Camera, toScreen } from './camera';

  interface Props {
    grid: Grid;
    squares: Square[];
    /** Where the unit stands. Its facing arrows are there, so each button takes the far corner. */
    from: Square;
    camera: Camera;
    onenter: (square: Square) => void;
  }

  const { grid, squares, from, camera, onenter }: Props = $props();
  const width = $derived(Math.min(camera.side * 0.45, Math.max(24, camera.side * 0.27)));

  function placeIn(square: Square): Point {
    const [centre, start] = [grid.centreOf(square), grid.centreOf(from)];
    const corners = grid.outline.map(({ x, y }) => ({
      x: centre.x + 0.72 * x,
      y: centre.y + 0.72 * y,
    }));
    return toScreen(
      camera,
      bestOf(corners, ({ x, y }) => Math.hypot(x - start.x, y - start.y)) ?? centre,
    );
  }
</script>

{#each squares as square (square)}
  {const { x, y } = $derived(placeIn(square))}
  <button
    type="button"
    data-once
    tabindex="-1"
    aria-label="Move into {square}"
    title="Move into {square} (G)"
    style:left="{x}px"
    style:top="{y}px"
    style:width="{width}px"
    onmousedown={(event) => event.preventDefault()}
    onclick={() => onenter(square)}
  >
    <svg viewBox="-10 -10 20 20" aria-hidden="true"><path d="M-6 0H6M0 -6V6" /></svg>
  </button>
{/each}

<style>
  button {
    position: absolute;
    min-height: 0;
    padding: 0;
    border: 1.5px solid #221d17;
    border-radius: 22%;
    background: #fffaec;
    translate: -50% -50%;
  }

  button:hover {
    background: #ffd24d;
  }

  svg {
    width: 100%;
    stroke: #221d17;
    stroke-width: 3;
  }
</style>
