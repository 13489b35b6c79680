<script lang="ts">
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import type { Workshop } from '../workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { sequence, charts } = $derived(workshop.rules);
</script>

{#if sequence.kind === 'phased'}
  {const index = $derived(charts.findIndex(({ id }) => id === sequence.chart))}
  <ChoiceField
    label="Chart"
    hint="Says in which phases each Initiative acts."
    of={workshop.root.at('sequence').narrowed(sequence).at('chart')}
    choices={workshop.choices('charts')}
  />
  <p>
    <button onclick={() => workshop.reveal(['charts', Math.max(0, index)])}>Edit the chart</button>
  </p>
{/if}

<style>
  p {
    margin-top: 1.46rem;
  }
</style>
