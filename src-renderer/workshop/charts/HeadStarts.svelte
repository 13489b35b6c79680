<script lang="ts">
  import {
    type Chart,
    activePhases,
    headStart,
    headStarts,
    phaseNumbers,
  } from '#shared/rules/schema/chart';
  import { counted, listed } from '#shared/util/words';
  import HeatMap from '../../charts/HeatMap.svelte';
  import Dial from '../analysis/Dial.svelte';

  const { chart }: { chart: Chart } = $props();
  /** More rows than this would not be legible side by side. */
  const MOST_ROWS = 16;

  // Derived as plain numbers, so that an edit which leaves them the same does not reset the fields.
  const [step, count] = $derived([chart.step, chart.rows.length]);
  let one = $derived(Math.min(999, Math.max(1, count - 1) * step));
  let other = $derived(step);
  const lead = $derived(headStart(chart, { initiative: one }, { initiative: other }));
  const initiatives = $derived(phaseNumbers(chart.rows.length).map((row) => row * chart.step));

  function phasesOf(initiative: number): string {
    const phases = activePhases(chart, initiative).map(String);
    if (phases.length === 0) return 'never acts';
    return `acts in ${phases.length === 1 ? 'phase' : 'phases'} ${listed(phases)}`;
  }
</script>

<div class="panel stack scrolls">
  <h3 class="eyebrow">Head start</h3>
  <div class="halves">
    <Dial label="Initiative" least={0} most={999} bind:value={one} />
    <Dial label="Against" least={0} most={999} bind:value={other} />
  </div>
  <p aria-live="polite">
    Initiative {one} gets <strong>{counted(lead, 'action')}</strong> before the first of Initiative
    {other}.
  </p>
  <p class="muted">Initiative {one} {phasesOf(one)}.<br />Initiative {other} {phasesOf(other)}.</p>
  {#if chart.rows.length <= MOST_ROWS}
    <HeatMap
      label="Actions before the other’s first"
      down={{ title: 'Initiative', values: initiatives }}
      across={{ title: 'The other’s', values: initiatives }}
      cells={headStarts(chart)}
      format={String}
    />
  {/if}
</div>

<style>
  .panel {
    padding: 0.5rem 4px 4px;
  }
</style>
