<script lang="ts">
  import { mechanicOf } from '#shared/combat/mechanics';
  import ChanceBars from '../../charts/ChanceBars.svelte';
  import Select from '../../ui/form/Select.svelte';
  import type { Workshop } from '../workshop.svelte';
  import Dial from './Dial.svelte';
  import Panel from './Panel.svelte';
  import PoolDials from './PoolDials.svelte';
  import { analyse } from './analyse';
  import { settings } from './settings.svelte';
  import { type Study, obstacleTo } from './study';

  const { workshop, study }: { workshop: Workshop; study: Study | null } = $props();
  const table = $derived(workshop.rules.tables[workshop.picked('tables')]);
  const columns = $derived(table && mechanicOf(table).columns?.labels(table));
  let chosen = $state<number | null>(null);
  const column = $derived(chosen !== null && chosen < (columns?.length ?? 0) ? chosen : null);

  const job = analyse('chances', () => {
    const { attack, defence, modifier } = settings;
    return study && [study, { attack, defence, modifier, column }];
  });
</script>

<Panel {job} obstacle={obstacleTo(study)} margin={job.answer?.margin}>
  {#snippet controls()}
    {#if columns}
      <Dial label="Modifier to the roll" least={-100} most={100} bind:value={settings.modifier} />
    {/if}
    {#if columns && columns.length > 1}
      <Select
        label="Column"
        value={column}
        choices={[
          { value: null, label: 'As the values pick' },
          ...columns.map((label, value) => ({ value, label })),
        ]}
        onpick={(picked) => (chosen = picked)}
      />
    {/if}
    {#if !columns || (columns.length > 1 && column === null)}<PoolDials {workshop} />{/if}
  {/snippet}
  {#snippet children(answer)}
    {#if answer.column !== null}<p>On the column <strong>{answer.column}</strong>:</p>{/if}
    <ChanceBars label="Chance of each result" rows={answer.rows} />
  {/snippet}
</Panel>
