<script lang="ts">
  import { FACINGS, type Facing } from '#shared/grid/facing';

  let { at = $bindable(), facing = $bindable() }: { at: string; facing: Facing } = $props();
</script>

<label>Square <input bind:value={at} placeholder="C4" autocomplete="off" /></label>
<label>
  Facing
  <select bind:value={facing}>
    {#each FACINGS as way (way)}<option>{way}</option>{/each}
  </select>
</label>
