<!-- The units on the table, by side, as the options of a list. -->
<script lang="ts">
  import type { Situation } from '#shared/battle/state/state';
  import { armyOf, isBareBase, isPresent, sideName } from '#shared/battle/state/units';
  import { SIDES } from '#shared/rules/schema/side';

  const { view }: { view: Situation } = $props();
</script>

{#each SIDES as side (side)}
  {const units = $derived(
    armyOf(view, side).filter((unit) => isPresent(unit) && !isBareBase(unit)),
  )}
  {#if units.length > 0}
    <optgroup label={sideName(view, side)}>
      {#each units as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </optgroup>
  {/if}
{/each}
