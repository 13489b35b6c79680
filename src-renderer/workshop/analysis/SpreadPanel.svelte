<script lang="ts">
  import { poolLimit } from '#shared/util/limits';
  import Histogram from '../../charts/Histogram.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import { percent } from '../../ui/format';
  import Panel from './Panel.svelte';
  import ValueDials from './ValueDials.svelte';
  import { POOL_INPUTS, poolsIn } from './values';
  import { type PanelProps, analyse, asked, obstacleTo } from './questions.svelte';

  const { study }: PanelProps = $props();

  const job = analyse('spread', () => {
    if (!study) return null;
    const faces = study.now.rules.die;
    const held = (dice: number): number => Math.min(dice, poolLimit(faces));
    const { attack, defence } = poolsIn(asked.values);
    const pools = { faces, attack: held(Math.max(1, attack)), defence: held(defence) };
    return [study.now.method, pools, asked.inSp];
  });
</script>

<Panel {job} obstacle={obstacleTo(study)} margin={job.answer?.margin}>
  {#snippet controls()}
    <ValueDials subject={study?.now} inputs={POOL_INPUTS} />
    <Tick
      label="Score by SP lost"
      hint="Otherwise a group scores 1 on the lowest row, 2 on the next."
      checked={asked.inSp}
      ontick={(on) => (asked.inSp = on)}
    />
  {/snippet}
  {#snippet children({ table, singleDie, bucket })}
    {const label = $derived(`${bucket.label}, ${percent(bucket.hitChance)} to hit`)}
    {const ways = $derived([table, singleDie, { ...bucket, label }])}
    {const seen = $derived(
      ways.flatMap(({ distribution }) => distribution).filter((one) => one.probability > 0.0005),
    )}
    <p>Three ways to score <strong>{table.mean.toFixed(2)}</strong> on average:</p>
    {#each ways as { label, distribution, sd }, index (index)}
      <p class="row spread">
        <strong>{label}</strong>
        <span class="muted">deviation {sd.toFixed(2)}</span>
      </p>
      <Histogram
        {label}
        {distribution}
        from={0}
        to={Math.max(...seen.map(({ value }) => value))}
        peak={Math.max(...seen.map(({ probability }) => probability))}
      />
    {/each}
  {/snippet}
</Panel>
