<script lang="ts">
  import { type Blow, forecastOf, forecastOnCounters } from '#shared/battle/engagement';
  import { musterOf } from '#shared/battle/party/tactics';
  import type { BattleView } from '#shared/battle/state';
  import { strengthWord } from '#shared/battle/units';
  import { mechanicOf } from '#shared/combat/mechanics';
  import { describePool } from '#shared/combat/pool';
  import OddsBars from './OddsBars.svelte';
  import type { ForecastJob } from './forecast.worker';
  import { type OddsRow, oddsRows, oneRollRows } from './oddsRows';
  import PowerSum from './tray/PowerSum.svelte';
  import { WorkerLink } from './worker';

  const { view, blow }: { view: BattleView; blow: Blow } = $props();
  const { table, strike } = $derived(blow);
  const mechanic = $derived(mechanicOf(table));
  const totals = $derived(mechanic.totals(table, strike, view.ruleset));

  // Huge pools show a quick estimate at once, which a worker then replaces with better figures.
  const quick = $derived(forecastOf(view, blow));
  let forecast = $derived(quick);
  $effect(() => {
    if (quick.margin === 0) return;
    const worker = new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' });
    const link = new WorkerLink<ForecastJob>(worker, 'Refining the odds');
    void link
      .ask((job) => job(table, strike, view.ruleset))
      .then((full) => (forecast = forecastOnCounters(view, table, full)));
    return () => link.dismiss();
  });

  const muster = $derived(musterOf(blow));
  const rowsFor = (party: 'striker' | 'target'): OddsRow[] => {
    const { unit } = blow[party];
    if (!unit) return party === 'target' ? oddsRows(forecast, strike, party, view.ruleset) : [];
    return oddsRows(forecast, strike, party, view.ruleset, strengthWord(view, unit.id));
  };
  const backfires = $derived(rowsFor('striker'));
</script>

<div class="blow">
  {#if muster}
    <PowerSum lines={muster.lines} power={muster.power} />
  {:else}
    <dl>
      <dt>{describePool(strike.striker.pool)}</dt>
      <dd>{totals.striker}</dd>
      <dt>{describePool(strike.target.pool)}</dt>
      <dd>{totals.target}</dd>
    </dl>
  {/if}
  <OddsBars
    label="Chances for {strike.target.name}"
    rows={table.mechanic === 'oneRoll' ? oneRollRows(table, strike) : rowsFor('target')}
  />
  {#if backfires.some(({ tone }) => tone !== 'none')}
    <p class="muted">And for {strike.striker.name}, from the same roll:</p>
    <OddsBars label="Chances for {strike.striker.name}" rows={backfires} />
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

  dt {
    color: var(--muted);
  }

  dd {
    font-weight: 650;
    text-align: right;
  }
</style>
