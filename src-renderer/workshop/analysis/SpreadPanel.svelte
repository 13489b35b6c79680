<script lang="ts">
  import { poolLimit } from '#shared/util/limits';
  import Histogram from '../../charts/Histogram.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import { percent } from '../../ui/format';
  import type { Workshop } from '../workshop.svelte';
  import Panel from './Panel.svelte';
  import PoolDials from './PoolDials.svelte';
  import { analyse } from './analyse';
  import { settings } from './settings.svelte';
  import { type Study, obstacleTo } from './study';

  const { workshop, study }: { workshop: Workshop; study: Study | null } = $props();

  const job = analyse('spread', () => {
    if (!study) return null;
    const faces = study.now.rules.die;
    const held = (dice: number): number => Math.min(dice, poolLimit(faces));
    const pools = { faces, attack: held(settings.attack), defence: held(settings.defence) };
    return [study.now.table, pools, settings.inSp];
  });
</script>

<Panel {job} obstacle={obstacleTo(study)} margin={job.answer?.margin}>
  {#snippet controls()}
    <PoolDials {workshop} />
    <Tick
      label="Score by SP lost"
      hint="Otherwise a group scores 1 on the lowest row, 2 on the next."
      checked={settings.inSp}
      ontick={(on) => (settings.inSp = on)}
    />
  {/snippet}
  {#snippet children({ table, singleDie, bucket })}
    {const ways = $derived([
      { label: 'This table', ...table },
      { label: 'A single die', ...singleDie },
      { label: `A bucket of ${bucket.dice} dice, ${percent(bucket.hitChance)} to hit`, ...bucket },
    ])}
    {const seen = $derived(
      ways.flatMap(({ distribution }) => distribution).filter((one) => one.probability > 0.0005),
    )}
    <p>Three ways to score <strong>{table.mean.toFixed(2)}</strong> on average:</p>
    {#each ways as { label, distribution, standardDeviation }, index (index)}
      <p class="row spread">
        <strong>{label}</strong>
        <span class="muted">deviation {standardDeviation.toFixed(2)}</span>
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
