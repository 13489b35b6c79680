<!-- What a charge sets off before any blow. Any other fight shows nothing. -->
<script lang="ts">
  import type { Engagement } from '#shared/battle/fighting/engagement';
  import type { Situation } from '#shared/battle/state/state';
  import { strengthOf } from '#shared/rules/strength';
  import { sentences } from '#shared/util/words';
  import MomentOdds from './MomentOdds.svelte';
  import { chargeMoments, closingFireLoss } from './beforehand';

  const { view, fight }: { view: Situation; fight: Engagement } = $props();
  const moments = $derived(chargeMoments(view, fight));
  const loss = $derived(closingFireLoss(view, moments));
</script>

{#if moments.length > 0}
  <MomentOdds {view} {moments} lead="{fight.defender.name}: " />
  <p class="muted small">
    {sentences(
      loss !== null &&
        `A shot costs ${loss.toFixed(1)} ${strengthOf(view.ruleset).word} on average.`,
      'The odds below leave this out.',
    )}
  </p>
{/if}
