<script lang="ts">
  import type { Facing } from '#shared/grid/facing';
  import { gridOf } from '#shared/grid/grid';
  import type { GridSize } from '#shared/grid/square';

  interface Props {
    board: GridSize;
    at: string;
    facing: Facing;
  }

  let { board, at = $bindable(), facing = $bindable() }: Props = $props();
</script>

<label>Square <input bind:value={at} placeholder="C4" autocomplete="off" /></label>
<label>
  Facing
  <select bind:value={facing}>
    {#each gridOf(board).facings as way (way)}<option>{way}</option>{/each}
  </select>
</label>
