<script lang="ts">
  import { type Method, mechanicOf } from '#shared/combat/mechanics';
  import ChanceBars from '../../charts/ChanceBars.svelte';
  import Select from '../../ui/form/Select.svelte';
  import Dial from './Dial.svelte';
  import Panel from './Panel.svelte';
  import ValueDials from './ValueDials.svelte';
  import { type PanelProps, analyse, asked, latest, obstacleTo } from './questions.svelte';
  import { POOL_INPUTS } from './values';

  const { study }: PanelProps<Method> = $props();
  const subject = latest(() => study?.now);
  const method = $derived(subject.value?.method);
  const columns = $derived(method && mechanicOf(method).columns?.labels(method));
  let chosen = $state<number>();
  const column = $derived(
    chosen !== undefined && columns && chosen in columns ? chosen : undefined,
  );

  const readsPools = $derived(columns && columns.length > 1 && column === undefined);

  const job = analyse('chances', () => {
    const { values, modifier } = asked;
    return study && [study, { values: { ...values }, modifier, column }];
  });
</script>

<Panel
  {job}
  obstacle={obstacleTo(study)}
  margin={job.answer?.margin}
  overLimit={job.answer?.overLimit}
>
  {#snippet controls()}
    {#if columns}
      <Dial label="Modifier to the roll" least={-100} most={100} bind:value={asked.modifier} />
    {/if}
    {#if columns && columns.length > 1}
      <Select
        label="Column"
        value={column}
        choices={[
          { value: undefined, label: 'As the values pick' },
          ...columns.map((label, value) => ({ value, label })),
        ]}
        onpick={(picked) => (chosen = picked)}
      />
    {/if}
    <ValueDials subject={subject.value} inputs={columns && (readsPools ? POOL_INPUTS : [])} />
  {/snippet}
  {#snippet children(answer)}
    {#if answer.column !== undefined}<p>On the column <strong>{answer.column}</strong>:</p>{/if}
    <ChanceBars label="Chance of each result" rows={answer.rows} />
  {/snippet}
</Panel>
