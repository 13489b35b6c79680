<script lang="ts">
  import Tick from './Tick.svelte';
  import type { Slot } from './slot';

  const { of, ...tick }: { label: string; of: Slot<boolean>; hint?: string } = $props();
</script>

<Tick {...tick} checked={of.value} ontick={(checked) => of.set(checked)} />
