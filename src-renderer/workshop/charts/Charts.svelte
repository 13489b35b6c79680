<script lang="ts">
  import { type ChartDraft, legibleChart } from '#shared/edit/sequences';
  import { shippedCharts } from '#shared/files/shipped';
  import { evenChart } from '#shared/rules/schema/chart';
  import { checkChart } from '#shared/rules/validate/chart';
  import { counted } from '#shared/util/words';
  import ListSection from '../ListSection.svelte';
  import type { Workshop } from '../workshop.svelte';
  import ChartEditor from './ChartEditor.svelte';
  import HeadStarts from './HeadStarts.svelte';

  const { workshop }: { workshop: Workshop } = $props();

  const BLANKS = [
    { label: 'An even chart', item: { ...evenChart(4), name: 'New chart' } },
    ...shippedCharts().map((item) => ({ label: `${item.name} (a reconstruction)`, item })),
  ];

  function detail(chart: ChartDraft): string {
    const rows = JSON.stringify(chart.rows);
    const isShipped = shippedCharts().some((one) => JSON.stringify(one.rows) === rows);
    return isShipped ? 'A reconstruction' : counted(legibleChart(chart).phases, 'phase');
  }
</script>

<ListSection {workshop} list="charts" blanks={BLANKS} {detail}>
  {#snippet children(chart)}<ChartEditor {workshop} {chart} />{/snippet}
  {#snippet beside(chart)}
    {const valid = $derived(checkChart(chart.value))}
    {#if valid.ok}
      <HeadStarts chart={valid.value} />
    {:else}
      <p class="warning">The head starts will follow once the chart has no problems.</p>
    {/if}
  {/snippet}
</ListSection>
