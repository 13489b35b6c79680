<script lang="ts">
  import { type ChartDraft, legibleChart } from '#shared/edit/sequences';
  import { MOST_PHASES, resizeChart, togglePhase } from '#shared/rules/schema/chart';
  import { chartWarnings } from '#shared/rules/validate/chart';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import type { Slot } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';
  import ChartGrid from './ChartGrid.svelte';

  const { workshop, chart }: { workshop: Workshop; chart: Slot<ChartDraft> } = $props();
  const id = $props.id();
  const legible = $derived(legibleChart(chart.value));
  const rows = $derived(chart.at('rows'));
  const count = $derived(legible.rows.length);
  const { sequence } = $derived(workshop.rules);

  const used = $derived(legible.rows.flat());
  const overruns = $derived(
    chart.value.phases === legible.phases && used.some((phase) => phase > legible.phases),
  );
  const errors = $derived([...new Set(rows.problems.map(({ message }) => message))]);
  const warnings = $derived(errors.length > 0 ? [] : chartWarnings(legible));

  function keepRows(wanted: number): void {
    rows.set(resizeChart(legible, MOST_PHASES, wanted).rows);
  }

  function use(): void {
    const phased = { kind: 'phased', chart: chart.value.id } as const;
    workshop.edit(chart.path, (rules) => (rules.sequence = phased));
  }
</script>

<Fields least={7.5}>
  <div class="double-width"><TextField label="Name" of={chart.at('name')} /></div>
  <NumberField label="Phases" of={chart.at('phases')} />
  <NumberField label="Step" of={chart.at('step')} hint="Initiative a row." />
</Fields>
<div class="stack">
  <p class="muted">Tick the phases in which a unit of each Initiative acts.</p>
  <ChartGrid
    chart={legible}
    describedBy={id}
    isEmpty={used.length === 0}
    ontoggle={(row, phase) => rows.set(togglePhase(legible, row, phase).rows)}
  />
  <ul {id} class="plain" aria-live="polite">
    {#each errors.slice(0, 4) as message (message)}<li class="error">{message}</li>{/each}
    {#each warnings.slice(0, 4) as { message } (message)}<li class="warning">{message}</li>{/each}
  </ul>
  <div class="row wrap">
    <button disabled={count >= MOST_PHASES} onclick={() => keepRows(count + 1)}>Add row</button>
    <button disabled={count <= 1} onclick={() => keepRows(count - 1)}>Delete last row</button>
    {#if overruns}
      <button onclick={() => rows.set(resizeChart(legible, legible.phases).rows)}>
        Drop actions after phase {legible.phases}
      </button>
    {/if}
    {#if sequence.kind !== 'phased' || sequence.chart !== chart.value.id}
      <button onclick={use}>Play by this chart</button>
    {/if}
  </div>
</div>
<TextField label="Notes" of={chart.at('notes')} lines={2} />

<style>
  .row {
    gap: 0.35rem;
  }

  .row,
  ul {
    font-size: 0.9rem;
  }
</style>
