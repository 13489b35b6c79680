<script lang="ts">
  import { type Facing, step } from '#shared/grid/facing';
  import { type GridSize, type Square, allSquares, isOnBoard } from '#shared/grid/square';
  import type { Camera } from './camera';

  interface Props {
    size: GridSize;
    camera: Camera;
    describe: (square: Square) => string;
    /** The keyboard's cursor came to a square, or left the board. */
    oncursor: (square: Square | null) => void;
    onpick: (square: Square) => void;
  }

  const { size, camera, describe, oncursor, onpick }: Props = $props();

  const ARROWS: Record<string, Facing> = {
    ArrowUp: 'north',
    ArrowRight: 'east',
    ArrowDown: 'south',
    ArrowLeft: 'west',
  };

  let grid: HTMLElement;
  let visited: Square = $state('A1');
  const cursor = $derived(isOnBoard(size, visited) ? visited : 'A1');
  const rows = $derived.by(() => {
    const squares = allSquares(size);
    return Array.from({ length: size.rows }, () => squares.splice(0, size.columns));
  });

  export function focus(square: Square): void {
    grid.querySelector<HTMLElement>(`[data-square="${square}"]`)?.focus({ preventScroll: true });
  }

  function onfocusin({ target }: FocusEvent): void {
    if (!(target instanceof HTMLElement)) return;
    if (!target.dataset.square) return focus(cursor);
    visited = target.dataset.square;
    // A click focuses too, and the camera must not move under it.
    if (target.matches(':focus-visible')) oncursor(visited);
  }

  function onfocusout({ relatedTarget }: FocusEvent): void {
    if (relatedTarget instanceof Node && !grid.contains(relatedTarget)) oncursor(null);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
    const way = ARROWS[event.key];
    if (way) {
      const next = step(size, cursor, way) ?? cursor;
      focus(next);
      oncursor(next);
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) onpick(cursor);
    } else return;
    event.preventDefault();
  }
</script>

<div
  bind:this={grid}
  role="grid"
  aria-label="Board"
  tabindex="-1"
  style:width="{size.columns * camera.side}px"
  style:height="{size.rows * camera.side}px"
  style:translate="{camera.x}px {camera.y}px"
  {onfocusin}
  {onfocusout}
  {onkeydown}
>
  {#each rows as row, y (y)}
    <div role="row">
      {#each row as square (square)}
        <div
          role="gridcell"
          data-square={square}
          aria-label={describe(square)}
          tabindex={square === cursor ? 0 : -1}
        ></div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='grid'] {
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    flex-direction: column;
    contain: strict;
    outline: none;
    will-change: translate;
  }

  [role='row'] {
    display: flex;
    flex: 1;
  }

  [role='gridcell'] {
    flex: 1;
    border-radius: 6%;
    outline: none;
  }

  [role='gridcell']:hover {
    box-shadow: inset 0 0 0 2px rgb(255 255 255 / 70%);
  }

  /* Between a dark and a light ring, the focus colour shows on any terrain in either theme. */
  [role='gridcell']:focus-visible {
    position: relative;
    outline: 3px solid var(--focus);
    outline-offset: 1px;
    box-shadow:
      0 0 0 1px #fff,
      0 0 0 5px #111;
  }
</style>
