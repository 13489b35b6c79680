<!-- The markers and counters of one side, or of the whole game. Rules that have none show nothing. -->
<script lang="ts">
  import type { Situation } from '#shared/battle/state/state';
  import { describeForce } from '#shared/present/standings';
  import type { Side } from '#shared/rules/schema/side';

  const { view, side = null }: { view: Situation; side?: Side | null } = $props();
  const text = $derived(describeForce(view, { side }));
</script>

{#if text}<p class="small">{text}</p>{/if}
