<!-- Who is in a combined attack, and who stands to suffer by it. -->
<script lang="ts">
  import type { Engagement } from '#shared/battle/fighting/engagement';
  import { listedNames } from '#shared/util/words';

  const { fight }: { fight: Engagement } = $props();
  const others = $derived((fight.joined ?? []).map(({ attacker }) => attacker));
</script>

{#if others.length > 0}
  <p class="muted small">
    Led by {fight.attacker.name}, with {listedNames(others)}.
    {#if fight.attack === 'melee'}The leader takes any losses, and all in the melee share a
      fall-back.{/if}
  </p>
{/if}
