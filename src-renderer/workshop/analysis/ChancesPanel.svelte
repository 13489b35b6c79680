<script lang="ts">
  import { mechanicOf } from '#shared/combat/mechanics';
  import ChanceBars from '../../charts/ChanceBars.svelte';
  import Select from '../../ui/form/Select.svelte';
  import Dial from './Dial.svelte';
  import Panel from './Panel.svelte';
  import PoolDials from './PoolDials.svelte';
  import { type PanelProps, analyse, asked, obstacleTo } from './questions.svelte';

  const { workshop, study }: PanelProps = $props();
  const { table } = $derived(workshop);
  const columns = $derived(table && mechanicOf(table).columns?.labels(table));
  let chosen = $state<number>();
  const column = $derived(
    chosen !== undefined && columns && chosen in columns ? chosen : undefined,
  );

  const job = analyse('chances', () => {
    const { attack, defence, modifier } = asked;
    return study && [study, { attack, defence, modifier, column }];
  });
</script>

<Panel {job} obstacle={obstacleTo(study)} margin={job.answer?.margin}>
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
    {#if !columns || (columns.length > 1 && column === undefined)}<PoolDials {workshop} />{/if}
  {/snippet}
  {#snippet children(answer)}
    {#if answer.column !== undefined}<p>On the column <strong>{answer.column}</strong>:</p>{/if}
    <ChanceBars label="Chance of each result" rows={answer.rows} />
  {/snippet}
</Panel>
