<script lang="ts" module>
  import { WorkerLink } from '../../ui/worker';
  import { WorkerPool } from '../../ui/workerPool';
  import type { ForecastJob } from './forecast.worker';

  const workers = new WorkerPool<ForecastJob>(() => {
    const worker = new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' });
    return new WorkerLink(worker, 'Refining the odds');
  });
</script>

<script lang="ts">
  import { hasBoard } from '#shared/battle/battlefield/battlefields';
  import { blockedPenalty, describePenalty, isPenaltyOpen } from '#shared/battle/fighting/blocked';
  import { forecastOf, forecastOnCounters } from '#shared/battle/fighting/blowOdds';
  import type { Blow } from '#shared/battle/fighting/engagement';
  import { roundPlanOf } from '#shared/battle/fighting/tactics';
  import { type Prospect, prospectsOf } from '#shared/battle/foresight/prospects';
  import type { Situation } from '#shared/battle/state/state';
  import { strengthWord } from '#shared/battle/state/units';
  import { anyEffect } from '#shared/combat/forecasts';
  import { mechanicOf, settlesBothSides } from '#shared/combat/mechanics';
  import { valueLines } from '#shared/combat/values';
  import { NO_HARM, type StrengthWord } from '#shared/rules/schema/effect';
  import { describeHarm } from '#shared/rules/schema/describeEffects';
  import { inSentence } from '#shared/util/words';
  import { getAbortSignal } from 'svelte';
  import Sum from '../tray/Sum.svelte';
  import OddsBars from './OddsBars.svelte';
  import Prospects from './Prospects.svelte';
  import { plainProspects } from './oddsRows';

  interface Props {
    view: Situation;
    blow: Blow;
    /** All the blows of its fight, since one roll may harm the striker too. */
    blows?: readonly Blow[];
  }
  type Party = 'striker' | 'target';

  const { view, blow, blows: fight }: Props = $props();
  const blows = $derived(fight ?? [blow]);
  const { method, strike } = $derived(blow);
  const mechanic = $derived(mechanicOf(method));

  // Huge pools show a quick estimate at once, which a worker then replaces with better figures.
  const quick = $derived(forecastOf(view, blow));
  let forecast = $derived(quick);
  $effect(() => {
    if (quick.margin === 0 || blow.after) return;
    void workers
      .ask((job) => job(method, strike, view.ruleset), getAbortSignal())
      .then((full) => (forecast = forecastOnCounters(view, method, full)));
  });

  const plan = $derived(roundPlanOf(blow));
  const prospects = $derived(prospectsOf(view, blows, blow, 'target', forecast));
  /** Where the enemy strikes back, the striker's odds are shown with that blow. */
  const backfires = $derived.by(() => {
    if (blow.striker.unit) {
      return blows.length === 1 ? prospectsOf(view, blows, blow, 'striker', forecast) : [];
    }
    return blow.attack === 'plannedFire' ? [] : plainProspects(forecast, 'striker');
  });
  /** A party's own rows name the members who fall, but leave out any harm from another blow. */
  const isOnlyHarm = $derived(blows.every((one) => one === blow || !settlesBothSides(one.method)));

  function isHarm(prospect: Prospect): boolean {
    return prospect.destroyed || anyEffect({ ...NO_HARM, ...prospect }) > 0;
  }

  function countedIn(party: Party): StrengthWord {
    const { unit } = blow[party];
    return unit ? strengthWord(view, unit.id) : 'SP';
  }

  /** With no board the odds cannot count a blocked fall-back, so this says what one would cost. */
  function fallBackNote(party: Party, all: Prospect[]): string {
    const written = describePenalty(view);
    if (all.some(({ blocked }) => blocked)) {
      return isPenaltyOpen(view.ruleset)
        ? `The way back is blocked. These odds leave out the penalty: ${written}.`
        : 'These odds include a blocked fall-back.';
    }
    const { unit } = blow[party];
    if (!unit || hasBoard(view) || !all.some(({ fallBack }) => fallBack)) return '';
    if (written !== null) return `A blocked fall-back gives ${written}.`;
    const { spLoss, markers } = blockedPenalty(view, unit);
    const gained = markers.filter((marker) => !unit.markers.includes(marker));
    const penalty = { ...NO_HARM, spLoss, markers: gained };
    const text = describeHarm(penalty, view.ruleset, countedIn(party));
    return spLoss > 0 || gained.length > 0 ? `A blocked fall-back gives ${text} instead.` : '';
  }
</script>

{#snippet chances(party: Party, all: Prospect[])}
  {const note = $derived(fallBackNote(party, all))}
  <Prospects
    name={strike[party].name}
    prospects={all}
    rules={view.ruleset}
    counted={countedIn(party)}
  />
  {#if note}<p class="muted">{note}</p>{/if}
{/snippet}

<div class="blow">
  {#if plan}
    <Sum {...plan.sum} />
  {:else}
    <dl class="figure-list">
      {#each valueLines(method, strike, view.ruleset) as { text, total }, index (index)}
        <dt>{text}</dt>
        <dd>{total}</dd>
      {/each}
    </dl>
  {/if}
  {#if mechanic.parties && isOnlyHarm}
    <OddsBars
      label="Chances for {strike.target.name}"
      rows={mechanic.parties.chances(method, strike)}
    />
  {:else}
    {@render chances('target', prospects)}
  {/if}
  {#if backfires.some(isHarm)}
    <p class="muted">And for {inSentence(strike.striker.name)}, from the same roll:</p>
    {@render chances('striker', backfires)}
  {/if}
  {#if blow.after}
    <p class="muted">Allowing for the first blow, which may prevent it.</p>
  {/if}
  {#if forecast.overLimit}
    {const { step, wanted, most } = $derived(forecast.overLimit)}
    <p class="warning">Step {step + 1} may call for {wanted} dice, and rolls at most {most}.</p>
  {/if}
  {#if forecast.margin > 0}
    <p class="warning">Simulated, to within {(forecast.margin * 100).toFixed(1)} points.</p>
  {/if}
</div>

<style>
  .blow {
    display: grid;
    gap: 0.35rem;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.1rem 0.6rem;
  }

  dl,
  p {
    font-size: 0.9rem;
  }
</style>
