<script lang="ts">
  import { polygon } from '#shared/art/shapes';
  import { gridOf } from '#shared/grid/grid';
  import { nextTowards, rowsOf } from '#shared/grid/layout';
  import { type GridSize, SQUARE, type Square } from '#shared/grid/square';
  import { edgeFor } from './arrowKeys';
  import { type Camera, toScreen } from './camera';

  interface Props {
    size: GridSize;
    camera: Camera;
    hovered: Square | null;
    describe: (square: Square) => string;
    tipFor: (square: Square) => string | undefined;
    /** The keyboard's cursor came to a square, or left the board. */
    oncursor: (square: Square | null) => void;
    onpick: (square: Square) => void;
  }

  const { size, camera, hovered, describe, tipFor, oncursor, onpick }: Props = $props();

  let host: HTMLElement;
  let visited: Square = $state('A1');
  const grid = $derived(gridOf(size));
  const cursor = $derived(grid.has(visited) ? visited : 'A1');
  const { width, height } = $derived(grid.extent);
  const isHexes = $derived(grid.shape !== 'square');
  /** From one column to the next and one row to the next, so that the boxes of hexes lie like bricks. */
  const box = $derived.by(() => {
    const first = grid.centreOf('A1');
    return { width: grid.centreOf('B1').x - first.x, height: grid.centreOf('A2').y - first.y };
  });

  /** A browser rounds lengths down, so without the slack a whole pixel could come out short. */
  const share = (part: number, whole: number): string => `calc(${(100 * part) / whole}% + 0.008px)`;

  export function focus(square: Square): void {
    host.querySelector<HTMLElement>(`[data-square="${square}"]`)?.focus({ preventScroll: true });
  }

  /** Puts the keyboard's cursor back where it starts, out of sight. */
  export function reset(): void {
    host.querySelector<HTMLElement>(':focus')?.blur();
    visited = 'A1';
  }

  function onfocusin({ target }: FocusEvent): void {
    if (!(target instanceof HTMLElement)) return;
    if (!target.dataset.square) return focus(cursor);
    visited = target.dataset.square;
    // A click focuses too, and the camera must not move under it.
    if (target.matches(':focus-visible')) oncursor(visited);
  }

  function onfocusout({ relatedTarget }: FocusEvent): void {
    if (relatedTarget instanceof Node && !host.contains(relatedTarget)) oncursor(null);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
    const edge = edgeFor(event);
    if (edge) {
      const next = nextTowards(size, cursor, edge);
      focus(next);
      oncursor(next);
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) onpick(cursor);
    } else return;
    event.preventDefault();
  }
</script>

<div
  bind:this={host}
  role="grid"
  aria-label={isHexes ? 'Board of hexes' : 'Board'}
  class={{ squares: !isHexes, pointed: hovered !== null }}
  tabindex="-1"
  style:width="{(width / SQUARE) * camera.side}px"
  style:height="{(height / SQUARE) * camera.side}px"
  style:--square-width={share(box.width, width)}
  style:--square-height={share(box.height, height)}
  style:translate="{camera.x}px {camera.y}px"
  {onfocusin}
  {onfocusout}
  {onkeydown}
>
  {#each rowsOf(size) as row, index (index)}
    <div role="row">
      {#each row as square (square)}
        {const { x, y } = $derived(grid.centreOf(square))}
        <div
          role="gridcell"
          data-square={square}
          aria-label={describe(square)}
          title={tipFor(square)}
          tabindex={square === cursor ? 0 : -1}
          style:left={share(x - box.width / 2, width)}
          style:top={share(y - box.height / 2, height)}
        ></div>
      {/each}
    </div>
  {/each}
</div>

{#snippet ring(square: Square, kind: string, strokes: string[])}
  {const { x, y } = $derived(toScreen(camera, grid.centreOf(square)))}
  <svg
    class={kind}
    aria-hidden="true"
    viewBox="{-SQUARE / 2} {-SQUARE / 2} {SQUARE} {SQUARE}"
    width={camera.side}
    height={camera.side}
    style:translate="{x - camera.side / 2}px {y - camera.side / 2}px"
  >
    {#each strokes as stroke (stroke)}<path class={stroke} d={polygon(grid.outline)} />{/each}
  </svg>
{/snippet}

{#if isHexes}
  {#if hovered && grid.has(hovered)}{@render ring(hovered, 'hover', ['light'])}{/if}
  {@render ring(cursor, 'focus', ['dark', 'light', 'colour'])}
{/if}

<style>
  [role='grid'] {
    position: absolute;
    top: 0;
    left: 0;
    contain: strict;
    outline: none;
    will-change: translate;
  }

  [role='gridcell'] {
    position: absolute;
    width: var(--square-width);
    height: var(--square-height);
    border-radius: 6%;
    outline: none;
  }

  .squares:where(.pointed) [role='gridcell']:hover {
    box-shadow: inset 0 0 0 2px rgb(255 255 255 / 70%);
  }

  /* Between a dark and a light ring, the focus colour shows on any terrain in either theme. */
  .squares [role='gridcell']:focus-visible {
    z-index: 1;
    outline: 3px solid var(--focus);
    outline-offset: 1px;
    box-shadow:
      0 0 0 1px #fff,
      0 0 0 5px #111;
  }

  svg {
    position: absolute;
    top: 0;
    left: 0;
    overflow: visible;
    fill: none;
    stroke-linejoin: round;
    pointer-events: none;
    will-change: translate;
  }

  path {
    vector-effect: non-scaling-stroke;
  }

  .hover {
    stroke-width: 2;
    opacity: 0.7;
  }

  .focus {
    display: none;
    stroke-width: 5;
  }

  [role='grid']:has(:focus-visible) ~ .focus {
    display: block;
  }

  .dark {
    stroke: #111;
    stroke-width: 7;
  }

  .light {
    stroke: #fff;
  }

  .colour {
    stroke: var(--focus);
    stroke-width: 3;
  }
</style>
