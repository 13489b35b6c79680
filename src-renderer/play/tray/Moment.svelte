<!-- One run of a moment. One that came to nothing takes a single line, so that the rest stand out. -->
<script lang="ts">
  import type { Situation } from '#shared/battle/state/state';
  import { workingView } from '#shared/combat/mechanics';
  import {
    describeRun,
    describeRunInFull,
    subjectOfRun,
    type MomentRun,
  } from '#shared/present/narration/moments';
  import { meansNothing } from '#shared/rules/effectWords';
  import Die from './Die.svelte';
  import Working from './Working.svelte';

  /** `brief` keeps any run to its dice and its result. */
  const {
    view,
    run,
    brief = false,
  }: { view: Situation; run: MomentRun; brief?: boolean } = $props();
  const { side, name } = $derived(subjectOfRun(view, run));
  const { steps, handfuls } = $derived(workingView(run.working));
  const isQuiet = $derived(meansNothing(run.result));
  /** The result has a line of its own, so the steps that only repeat it are left out. */
  const working = $derived(
    steps.filter((step) => step.kind !== 'reading' || !run.result.includes(step.text)),
  );
</script>

<article class={['side-' + side, { quiet: isQuiet }]}>
  <div class="row wrap">
    <h3 class="fill">
      {#if name}<strong class="side-colour">{name}</strong> ·{/if}
      {run.working.table}
    </h3>
    {#if brief}
      {#each handfuls.slice(0, 1) as { dice, faces }, at (at)}
        {#each dice as die, place (place)}<Die {...die} {faces} />{/each}
      {/each}
      {#if isQuiet}<span class="muted small">{describeRun(view, run)}</span>{/if}
    {/if}
  </div>
  {#if !brief}<Working steps={working} />{/if}
  {#if !brief || !isQuiet}<p class={{ highlight: !isQuiet }}>
      {(brief ? describeRunInFull : describeRun)(view, run)}
    </p>{/if}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }

  .row {
    --die: 1.2rem;

    gap: 2px;
  }

  h3 {
    font: inherit;
  }

  span {
    margin-left: 0.3rem;
  }

  p {
    padding: 0.2rem 0.5rem;
    border-radius: 6px;
    font-size: 0.95rem;
    font-weight: 650;
  }

  .quiet p {
    background: var(--raised);
  }
</style>
