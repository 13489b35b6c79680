<script lang="ts">
  import type { Situation } from '#shared/battle/state/state';
  import { type Facing, describeFacing } from '#shared/grid/facing';
  import { gridOf } from '#shared/grid/grid';
  import { capitalised } from '#shared/util/words';

  interface Props {
    view: Situation;
    at: string;
    facing: Facing;
  }

  let { view, at = $bindable(), facing = $bindable() }: Props = $props();
  const { words, facings } = $derived(gridOf(view.board));
</script>

<label>{capitalised(words[0])} <input bind:value={at} placeholder="C4" autocomplete="off" /></label>
{#if view.ruleset.movement.facing}
  <label>
    Facing
    <select bind:value={facing}>
      {#each facings as way (way)}<option value={way}>{describeFacing(way)}</option>{/each}
    </select>
  </label>
{/if}
