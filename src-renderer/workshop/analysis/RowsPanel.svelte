<script lang="ts">
  import { percent } from '../../ui/format';
  import Dial from './Dial.svelte';
  import Figures from './Figures.svelte';
  import { type PanelProps, analyse, obstacleTo } from './questions.svelte';

  const { study }: PanelProps = $props();
  const SHOWN_ROWS = 48;
  let from = $state(5);
  const job = analyse('rows', () => study && [study.now.method, from, SHOWN_ROWS]);
</script>

<div class="stack">
  <Dial label="From AP" least={1} most={99_999} bind:value={from} />
  {#if !study}
    <p class="warning">{obstacleTo(study)}</p>
  {:else if job.answer?.[0]}
    <Figures
      label="Damage by AP and roll"
      headings={['AP', ...job.answer[0].damage.map((_, at) => `${at + 1}`), 'Mean', 'SD', 'RSD']}
      rows={job.answer.map(({ power, damage, mean, sd, rsd }) => [
        power,
        ...damage,
        mean.toFixed(1),
        sd.toFixed(1),
        percent(rsd),
      ])}
    />
  {/if}
</div>

<style>
  div {
    padding: 4px;
  }
</style>
