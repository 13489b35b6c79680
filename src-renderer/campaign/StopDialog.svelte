<!-- A battle or an ending on the road, as a player may read of it. -->
<script lang="ts">
  import { RESULTS, describeResult, isEnding, linkFor, stopById } from '#shared/campaign/road';
  import { scenarioOf } from '#shared/campaign/rules';
  import type { Progress } from '#shared/rules/schema/campaign';
  import { SIDES } from '#shared/rules/schema/side';
  import { strengthOf } from '#shared/rules/strength';
  import MapPicture from '../play/MapPicture.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { progress, id, onclose }: { progress: Progress; id: string; onclose: () => void } =
    $props();
  const { plan } = $derived(progress);
  const stop = $derived(stopById(plan, id));
  const record = $derived(progress.fought.find(({ battle }) => battle === id));
</script>

<Dialog title={stop.name} wide={!isEnding(stop)} {onclose}>
  {#if isEnding(stop)}
    <p><strong>{describeResult(plan.sides, stop.winner)}.</strong> {stop.text}</p>
  {:else}
    <div class="halves">
      <div class="stack">
        <p>{stop.summary}</p>
        {#if record}
          <p><strong>{describeResult(plan.sides, record.winner)}.</strong> {record.outcome}</p>
          {#each record.turns > 0 ? SIDES : [] as side (side)}
            {const { lost, of } = $derived(record.losses[side])}
            <p>{plan.sides[side].name} lost {lost} of {of} {strengthOf(plan.ruleset).word}.</p>
          {/each}
        {:else}
          <h3 class="eyebrow">Where it leads</h3>
          {#each RESULTS as winner (winner)}
            <p>
              {winner === null ? 'If it is drawn' : `If won by ${plan.sides[winner].name}`}:
              <strong>{stopById(plan, linkFor(stop.next, winner)).name}</strong>
            </p>
          {/each}
        {/if}
      </div>
      <MapPicture of={scenarioOf(plan, stop)} whole />
    </div>
  {/if}
</Dialog>
