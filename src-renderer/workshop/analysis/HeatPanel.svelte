<script lang="ts">
  import { HEAT_ATTACKS, HEAT_DEFENCES } from '#shared/combat/heatMap';
  import { mechanicOf } from '#shared/combat/mechanics';
  import HeatMap from '../../charts/HeatMap.svelte';
  import { signedChange } from '../../charts/figures';
  import Select from '../../ui/form/Select.svelte';
  import { percent } from '../../ui/format';
  import type { Workshop } from '../workshop.svelte';
  import Panel from './Panel.svelte';
  import { analyse } from './analyse';
  import type { Heat } from './jobs';
  import { measuresOf } from './measures';
  import { settings } from './settings.svelte';
  import { type Study, obstacleTo } from './study';

  const { workshop, study }: { workshop: Workshop; study: Study | null } = $props();
  const measures = $derived(measuresOf(workshop.rules.markers));
  const measure = $derived(measures.find(({ key }) => key === settings.measure) ?? measures[0]);
  const table = $derived(workshop.rules.tables[workshop.picked('tables')]);
  const inDice = $derived(table && mechanicOf(table).valuesAreDice);

  const job = analyse(
    'heat',
    () => study && [study.now, settings.change ? study.before : null, settings.measure],
  );

  function figure(value: number, { isChance, isChange }: Heat): string {
    const [shown, digits] = isChance ? [value * 100, 0] : [value, 1];
    if (isChange) return signedChange(shown, digits) || '·';
    if (value === 0) return '·';
    return isChance ? percent(value).replace('%', '') : value.toFixed(digits);
  }
</script>

<Panel {job} obstacle={obstacleTo(study)} margin={job.answer?.margin}>
  {#snippet controls()}
    <Select
      label="For the defender"
      value={measure?.key ?? ''}
      choices={measures.map(({ key, label }) => ({ value: key, label }))}
      onpick={(key) => (settings.measure = key)}
    />
    {#if study?.before}
      <Select
        label="Show"
        value={settings.change}
        choices={[
          { value: false, label: 'Now' },
          { value: true, label: 'Change from before' },
        ]}
        onpick={(change) => (settings.change = change)}
      />
    {/if}
  {/snippet}
  {#snippet children(heat)}
    <HeatMap
      label="Heat map"
      down={{ title: inDice ? 'Attack dice' : 'Attack value', values: HEAT_ATTACKS }}
      across={{ title: inDice ? 'Defence dice' : 'Morale', values: HEAT_DEFENCES }}
      cells={heat.cells}
      format={(value) => figure(value, heat)}
    />
  {/snippet}
</Panel>
