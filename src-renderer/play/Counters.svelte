<!-- The counters of one side, or of the whole game. Rules that have none show nothing. -->
<script lang="ts">
  import type { Situation } from '#shared/battle/state/state';
  import { countersOf, describeNamed } from '#shared/present/counters';
  import type { Side } from '#shared/rules/schema/side';

  const { view, side }: { view: Situation; side?: Side } = $props();
  const counters = $derived(
    side === undefined ? countersOf(view, 'game') : countersOf(view, 'side', { unit: null, side }),
  );
</script>

{#if counters.length > 0}<p class="small">{describeNamed(counters)}</p>{/if}
