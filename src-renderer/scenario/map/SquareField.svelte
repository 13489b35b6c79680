<script lang="ts">
  import { type GridSize, type Square, isOnBoard, parseSquare } from '#shared/grid/square';
  import Field from '../../ui/form/Field.svelte';
  import type { Slot } from '../../ui/form/slot';

  interface Props {
    of: Slot<Square>;
    board: GridSize;
    onmove?: (square: Square) => void;
  }

  const { of, board, onmove = (square) => of.set(square) }: Props = $props();
  // What is typed counts only once it is finished: B1 is on the way to B12.
  let typed = $derived(of.value);
  const square = $derived(parseSquare(typed));
  const isSquare = $derived(square !== null && isOnBoard(board, square));
  const slip = [{ code: 'off-board', message: 'Type a square of the board, such as C4.' }];
</script>

<Field label="Square" problems={isSquare || typed === of.value ? of.problems : slip}>
  {#snippet children(control)}
    <input
      {...control}
      data-drafted
      autocomplete="off"
      bind:value={typed}
      onchange={() => square && isSquare && onmove(square)}
      onblur={() => (typed = of.value)}
    />
  {/snippet}
</Field>
