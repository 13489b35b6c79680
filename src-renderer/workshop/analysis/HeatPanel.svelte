<script lang="ts">
  import { type Method, isProcedure } from '#shared/combat/mechanics';
  import type { Input } from '#shared/rules/formulas/inputs';
  import { roleWords } from '#shared/rules/speech';
  import HeatMap from '../../charts/HeatMap.svelte';
  import { signedChange } from '../../charts/figures';
  import Select from '../../ui/form/Select.svelte';
  import { percent } from '../../ui/format';
  import Panel from './Panel.svelte';
  import ValueDials from './ValueDials.svelte';
  import type { Heat } from './fightOdds';
  import { measureFor, measuresOf } from './measures';
  import { type PanelProps, analyse, asked, latest, obstacleTo } from './questions.svelte';
  import { axisOf, dialFor } from './values';

  const { workshop, study }: PanelProps<Method> = $props();
  const { markers } = $derived(workshop.rules);
  const subject = latest(() => study?.now);
  const speech = $derived(subject.value?.speech ?? 'fight');
  const inputs = $derived(subject.value?.inputs ?? []);
  const measure = $derived(speech === 'fight' ? asked.measure : asked.momentMeasure);
  const offersAxes = $derived(
    subject.value && (isProcedure(subject.value.method) || inputs.length > 2),
  );

  const axisAmong = (all: Input[], side: 0 | 1): Input | undefined =>
    all.find(({ key }) => offersAxes && key === asked.axes[side]) ?? all[0];
  const down = $derived(axisAmong(inputs, 0));
  const others = $derived(inputs.filter((one) => one !== down));
  const across = $derived(axisAmong(others, 1));

  const job = analyse('heat', () => {
    if (!study || !down) return null;
    const question = { down, across, values: { ...asked.values }, measure };
    return [study.now, asked.change ? study.before : null, question];
  });
  const obstacle = $derived(
    obstacleTo(study) ?? (down ? undefined : 'It reads no values, so there is nothing to map.'),
  );

  function titleOf(input: Input | undefined): string {
    const { value } = subject;
    return input && value ? dialFor(input, value).label : '';
  }

  function figure(value: number, { isChance, isChange }: Heat): string {
    const [shown, digits] = isChance ? [value * 100, 0] : [value, 1];
    if (isChange) return signedChange(shown, digits) || '·';
    if (value === 0) return '·';
    return isChance ? percent(value).replace('%', '') : value.toFixed(digits);
  }
</script>

{#snippet axis(label: string, side: 0 | 1, chosen: Input, all: Input[])}
  <Select
    {label}
    value={chosen.key}
    choices={all.map((one) => ({ value: one.key, label: titleOf(one) }))}
    onpick={(key) => (asked.axes[side] = key)}
  />
{/snippet}

<Panel {job} {obstacle} margin={job.answer?.margin} overLimit={job.answer?.overLimit}>
  {#snippet controls()}
    {#if offersAxes && down && across}
      {@render axis('Down', 0, down, inputs)}
      {@render axis('Across', 1, across, others)}
    {/if}
    <Select
      label="For the {roleWords(speech).defender}"
      value={measureFor(markers, measure, speech).value}
      choices={measuresOf(markers, speech)}
      onpick={(key) => (asked[speech === 'fight' ? 'measure' : 'momentMeasure'] = key)}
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
    <ValueDials subject={subject.value} except={[down, across]} />
  {/snippet}
  {#snippet children(heat)}
    <HeatMap
      label="Heat map"
      down={{ title: titleOf(heat.down), values: axisOf(heat.down) }}
      across={{ title: titleOf(heat.across), values: heat.across ? axisOf(heat.across) : [0] }}
      cells={heat.cells}
      format={(value) => figure(value, heat)}
    />
  {/snippet}
</Panel>
