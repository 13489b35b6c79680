<script lang="ts">
  import { HEAT_ATTACKS, HEAT_DEFENCES } from '#shared/combat/heatMap';
  import HeatMap from '../../charts/HeatMap.svelte';
  import { signedChange } from '../../charts/figures';
  import Select from '../../ui/form/Select.svelte';
  import { percent } from '../../ui/format';
  import Panel from './Panel.svelte';
  import type { Heat } from './jobs.worker';
  import { measureFor, measuresOf } from './measures';
  import { type PanelProps, analyse, asked, obstacleTo, valueNames } from './questions.svelte';

  const { workshop, study }: PanelProps = $props();
  const { markers } = $derived(workshop.rules);
  const names = $derived(valueNames(workshop));

  const job = analyse(
    'heat',
    () => study && [study.now, asked.change ? study.before : null, asked.measure],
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
      value={measureFor(markers, asked.measure).value}
      choices={measuresOf(markers)}
      onpick={(key) => (asked.measure = key)}
    />
    {#if study?.before}
      <Select
        label="Show"
        value={asked.change}
        choices={[
          { value: false, label: 'Now' },
          { value: true, label: 'Change from before' },
        ]}
        onpick={(change) => (asked.change = change)}
      />
    {/if}
  {/snippet}
  {#snippet children(heat)}
    <HeatMap
      label="Heat map"
      down={{ title: names.attack, values: HEAT_ATTACKS }}
      across={{ title: names.defence, values: HEAT_DEFENCES }}
      cells={heat.cells}
      format={(value) => figure(value, heat)}
    />
  {/snippet}
</Panel>
