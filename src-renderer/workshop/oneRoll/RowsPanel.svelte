<script lang="ts">
  import { powerRow } from '#shared/combat/oneRoll/damage';
  import { percent } from '../../ui/format';
  import Dial from '../analysis/Dial.svelte';
  import { type Study, obstacleTo } from '../analysis/study';
  import Figures from './Figures.svelte';

  const { study }: { study: Study | null } = $props();
  const SHOWN_ROWS = 48;
  const table = $derived(study?.now.table);
  let from = $state(5);
</script>

<div class="stack">
  <Dial label="From AP" least={1} most={99_999} bind:value={from} />
  {#if table?.mechanic === 'oneRoll'}
    <Figures
      label="Damage by AP and roll"
      headings={['AP', ...table.shares.map((_, at) => `${at + 1}`), 'Mean', 'SD', 'RSD']}
      rows={Array.from({ length: SHOWN_ROWS }, (_, at) => {
        const { power, damage, mean, sd, rsd } = powerRow(table, from + at);
        return [power, ...damage, mean.toFixed(1), sd.toFixed(1), percent(rsd)];
      })}
    />
  {:else}
    <p class="warning">{obstacleTo(study)}</p>
  {/if}
</div>

<style>
  div {
    padding: 4px;
  }
</style>
