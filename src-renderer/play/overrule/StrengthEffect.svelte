<script lang="ts">
  import { verdictOnBreaking } from '#shared/battle/fighting/victory';
  import type { Situation, Unit } from '#shared/battle/state/state';
  import { sideName, strengthWord } from '#shared/battle/state/units';

  /** `unit` has the strength that the host is typing, and `state` the one that it had. */
  const { state, unit }: { state: Situation; unit: Unit } = $props();

  const lost = $derived(unit.startSp - unit.sp);
  const breaks = $derived(
    !state.verdict && verdictOnBreaking({ ...state, units: { ...state.units, [unit.id]: unit } }),
  );
</script>

<p class={['full-width', breaks ? 'warning' : 'muted']} aria-live="polite">
  {#if unit.arrival}
    It has yet to come on, so a change of strength is no loss.
  {:else if lost > 0}
    It counts as having lost {lost} of {unit.startSp}
    {strengthWord(state, unit.id)}.
  {:else}
    It counts as having lost nothing.
  {/if}
  {#if breaks}<strong>This breaks {sideName(state, unit.side)} and ends the battle.</strong>{/if}
</p>
