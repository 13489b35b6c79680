<script lang="ts">
  import { inWords } from '#shared/combat/procedure/resolve';
  import type { Procedure, ProcedureStep } from '#shared/combat/procedure/schema';
  import { type Distribution, mean } from '#shared/dice/distribution';
  import { describeAmount } from '#shared/rules/formulas/evaluate';
  import { nameIn } from '#shared/util/lists';
  import { capitalised } from '#shared/util/words';
  import ChanceBars from '../../charts/ChanceBars.svelte';
  import Histogram from '../../charts/Histogram.svelte';
  import Panel from './Panel.svelte';
  import ValueDials from './ValueDials.svelte';
  import { type PanelProps, analyse, asked, obstacleTo } from './questions.svelte';

  const { workshop, study }: PanelProps<Procedure> = $props();
  const job = analyse('steps', () => study && [study.now, { ...asked.values }]);
  const margin = $derived(Math.max(0, ...(job.answer ?? []).map((one) => one.margin)));

  function titleOf(step: ProcedureStep): string {
    if ('name' in step && step.name) return capitalised(inWords(step.name));
    if ('table' in step) return nameIn(workshop.rules.tables, step.table);
    return 'effect' in step ? step.effect : '';
  }

  function summaryOf(distribution: Distribution, step: ProcedureStep): string {
    const amount = describeAmount(mean(distribution));
    const figure = step.do === 'roll' ? `${amount} ${amount === '1' ? 'die' : 'dice'}` : amount;
    return distribution.length > 1 ? `${figure} on average` : `always ${figure}`;
  }
</script>

{#snippet chart(label: string, distribution: Distribution)}
  {const values = $derived(distribution.map(({ value }) => value))}
  {#if !values.every(Number.isInteger)}
    <ChanceBars
      {label}
      rows={distribution.map((one) => ({ text: describeAmount(one.value), now: one.probability }))}
    />
  {:else if values.length > 1}
    <Histogram
      {label}
      {distribution}
      from={values[0] ?? 0}
      to={values.at(-1) ?? 0}
      mostColumns={50}
    />
  {/if}
{/snippet}

<Panel {job} obstacle={obstacleTo(study)} {margin}>
  {#snippet controls()}<ValueDials subject={study?.now} />{/snippet}
  {#snippet children(steps)}
    {#each steps as odds (odds.at)}
      {const label = $derived(`${odds.at + 1}. ${titleOf(odds.step)}`)}
      <p class="row spread">
        <strong>{label}</strong>
        {#if 'distribution' in odds}
          <span class="muted">{summaryOf(odds.distribution, odds.step)}</span>
        {/if}
      </p>
      {#if 'distribution' in odds}
        {@render chart(label, odds.distribution)}
      {:else}
        <ChanceBars
          {label}
          rows={odds.rows.map((one) => ({ text: one.text, now: one.probability }))}
        />
      {/if}
    {/each}
  {/snippet}
</Panel>

<style>
  p {
    padding-top: 0.4rem;
    border-top: 1px solid var(--border);
  }
</style>
