<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { untrack } from 'svelte';
  import { type Box, boxAround, polygon } from '#shared/art/shapes';
  import { boxInSquares } from '#shared/art/table';
  import {
    HANDLES,
    fittedTo,
    movedBy,
    placeOfHandle,
    pulled,
    quartersOf,
    scaledAbout,
    tidied,
  } from '#shared/edit/backdrop';
  import { gridOf } from '#shared/grid/grid';
  import { type GridSize, SQUARE } from '#shared/grid/square';
  import { dataAddress, imageWithId } from '#shared/pictures/album';
  import type { Backdrop } from '#shared/rules/schema/picture';
  import { assertDefined } from '#shared/util/result';
  import Dialog from '../ui/Dialog.svelte';
  import Easel from './Easel.svelte';
  import Measure from './Measure.svelte';
  import type { Gestures } from './gestures';

  interface Props {
    board: GridSize;
    backdrop: Backdrop;
    ondone: (backdrop: Backdrop) => void;
    onclose: () => void;
  }

  const { board, backdrop, ondone, onclose }: Props = $props();
  const image = $derived(assertDefined(imageWithId(backdrop.image), 'the image to line up'));
  const address = $derived(dataAddress(image));
  const grid = $derived(gridOf(board));
  const table = $derived(boxInSquares(board));
  const lines = $derived(
    grid.all
      .map((square) => grid.centreOf(square))
      .map((at) => polygon(grid.outline.map(({ x, y }) => ({ x: at.x + x, y: at.y + y }))))
      .join(''),
  );
  let laid = $state.raw(untrack(() => backdrop));
  let view = $state.raw(untrack(viewOfAll));

  /** A key moves the picture by this share of a square. */
  const STEP = 0.02;
  const CURSORS = ['ew', 'nwse', 'ns', 'nesw'];

  /** About the board's middle, with room for every handle. */
  function viewOfAll(): Box {
    const [x, y] = [table.width / 2, table.height / 2];
    const places = HANDLES.map((handle) => placeOfHandle(laid, handle));
    const across = Math.max(x, ...places.map((at) => Math.abs(at.x - x)));
    const down = Math.max(y, ...places.map((at) => Math.abs(at.y - y)));
    return boxAround(x, y, 2.12 * across, 2.12 * down);
  }

  /** The view never shifts in the middle of a drag, and afterwards only if a handle is out of reach. */
  function keepInView(): void {
    const wanted = viewOfAll();
    if (wanted.width > view.width * 1.04 || wanted.height > view.height * 1.04) view = wanted;
  }

  function lay(next: Backdrop): void {
    laid = tidied(next);
    keepInView();
  }

  function layAfresh(next: Backdrop): void {
    laid = tidied(next);
    view = viewOfAll();
  }

  function cursorAt(index: number): string {
    const { x = 0, y = 0 } = HANDLES[index] ?? {};
    const eighths = Math.round(((Math.atan2(y, x) * 180) / Math.PI + laid.turn) / 45);
    return `${CURSORS.at(eighths % CURSORS.length)}-resize`;
  }

  const gestures: Gestures = {
    grab(_at, target) {
      const before = laid;
      const handle = HANDLES[Number(target instanceof SVGElement ? target.dataset.handle : NaN)];
      return (by) => (laid = handle ? pulled(before, handle, by) : movedBy(before, by));
    },
    nudge: ({ x, y }) => lay(movedBy(laid, { x: x * STEP, y: y * STEP })),
    zoom: (steps, about) =>
      lay(scaledAbout(laid, 1.005 ** steps, about ?? { x: table.width / 2, y: table.height / 2 })),
  };

  function done(): void {
    ondone(laid);
    onclose();
  }
</script>

<Dialog title="Line the picture up with the grid" {onclose}>
  <div class="line-up" onpointerupcapture={keepInView}>
    <Easel
      label="The picture under the grid"
      hint="Drag the picture to move it, a corner to scale it, or an edge to stretch it. The arrow keys move it, further with Shift. The wheel, + and − scale it."
      {view}
      {gestures}
    >
      <image
        href={address}
        preserveAspectRatio="none"
        {...boxAround(0, 0, laid.width, laid.height)}
        transform="translate({laid.x} {laid.y}) rotate({laid.turn})"
      />
      <g transform="scale({1 / SQUARE})">
        <path class="shade" d={lines} />
        <path d={lines} />
      </g>
      {#each HANDLES as handle, index (index)}
        {const { x, y } = $derived(placeOfHandle(laid, handle))}
        <path class="rim" d="M{x} {y}h0" />
        <path class="handle" d="M{x} {y}h0" />
        <circle
          cx={x}
          cy={y}
          r={Math.max(view.width, view.height) / 40}
          data-handle={index}
          style:cursor={cursorAt(index)}
        />
      {/each}
    </Easel>
    <div class="stack">
      <p class="muted small">Measured in {grid.words[1]}, from the board’s top left corner.</p>
      <div class="halves">
        <Measure
          label="Middle, across"
          value={laid.x}
          step={STEP}
          onset={(x) => lay({ ...laid, x })}
        />
        <Measure
          label="Middle, down"
          value={laid.y}
          step={STEP}
          onset={(y) => lay({ ...laid, y })}
        />
        <Measure
          label="Width"
          value={laid.width}
          step={STEP}
          onset={(width) => lay({ ...laid, width })}
        />
        <Measure
          label="Height"
          value={laid.height}
          step={STEP}
          onset={(height) => lay({ ...laid, height })}
        />
      </div>
      <Measure
        label="Straighten"
        hint="Degrees clockwise, for a crooked scan."
        value={laid.turn - quartersOf(laid)}
        step={0.1}
        onset={(degrees) =>
          lay({ ...laid, turn: quartersOf(laid) + Math.max(-44, Math.min(44, degrees)) })}
      />
      <button onclick={() => layAfresh({ ...laid, turn: laid.turn + 90 })}>
        <RotateCw size="1em" /> Quarter turn
      </button>
      <button onclick={() => layAfresh(fittedTo(board, laid))}>Fit to the board</button>
    </div>
  </div>
  {#snippet buttons()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" onclick={done}>Use it</button>
  {/snippet}
</Dialog>

<style>
  /* Lining up is fine work, so it takes nearly the whole window. */
  :global(dialog.stack:has(.line-up)) {
    width: min(90rem, 96vw);
    max-width: none;
    max-height: 98vh;
  }

  .line-up {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 16rem;
    gap: 1rem;
    height: calc(97vh - 9.5rem);
  }

  path {
    fill: none;
    stroke: #fff;
    stroke-linecap: round;
    stroke-width: 1px;
    vector-effect: non-scaling-stroke;
    pointer-events: none;
  }

  .shade {
    stroke: #0008;
    stroke-width: 3px;
  }

  .rim {
    stroke: var(--on-accent);
    stroke-width: 16px;
  }

  .handle {
    stroke: var(--accent-fill);
    stroke-width: 12px;
  }

  circle {
    fill: transparent;
  }
</style>
