<script lang="ts">
  import { type Measurement, USUAL_GAMES } from '#shared/balance/evenItUp';
  import type { Change } from '#shared/balance/ladder';
  import { describeAdvice } from '#shared/balance/words';
  import { describeInterval } from '#shared/playtest/figures';
  import type { Scenario } from '#shared/rules/schema/scenario';
  import { describeWait } from '#shared/util/words';
  import SideMark from '../play/SideMark.svelte';
  import { percent } from '../ui/format';
  import Bar from './Bar.svelte';
  import Progress from './Progress.svelte';
  import type { PlaytestRun } from './run.svelte';

  interface Props {
    run: PlaytestRun;
    scenario: Scenario;
    onapply: (change: Change) => void;
  }

  const { run, scenario, onapply }: Props = $props();
  const { search, advice } = $derived(run);

  const EFFORTS = { Rough: USUAL_GAMES / 4, Usual: USUAL_GAMES, Thorough: 4 * USUAL_GAMES };
  const STAGES = {
    measuring: 'Measuring it as it stands',
    searching: 'Trying changes',
    confirming: 'Confirming the best on fresh seeds',
  };
  let games = $state(USUAL_GAMES);
  let cancelled = $state(false);

  const waitFor = (battles: number): string => describeWait(battles * (run.secondsEach ?? 0));

  function startOrCancel(): void {
    cancelled = search !== null;
    if (cancelled) run.cancel();
    else void run.evenUp(games);
  }
</script>

{#snippet measured({ rate, games: played }: Measurement)}
  <td class="share">
    <div class="halved"><Bar value={rate.share} interval={rate} side={0} /></div>
  </td>
  <td><strong>{percent(rate.share)}</strong></td>
  <td class="muted">{describeInterval(rate)}</td>
  <td class="muted">{played}</td>
{/snippet}

<section class="card stack" aria-label="Even it up">
  <div class="row">
    <p role="status">
      {#if search}
        {STAGES[search.stage]}…
      {:else if cancelled}
        Cancelled. Nothing was changed.
      {:else if advice}
        {describeAdvice(advice, scenario)}
      {:else}
        Find the small changes that bring it nearest to even, between these players.
      {/if}
    </p>
    <select aria-label="How hard to search" disabled={search !== null} bind:value={games}>
      {#each Object.entries(EFFORTS) as [name, most] (name)}
        <option value={most}>{name}: up to {waitFor(most)}</option>
      {/each}
    </select>
    <button data-once class="start" disabled={run.running} onclick={startOrCancel}>
      {search ? 'Cancel' : 'Even it up'}
    </button>
  </div>
  {#if search}
    <Progress label="Battles played to even it up" battles={search}>
      <span>
        {search.played} of at most {search.games}, up to {waitFor(search.games - search.played)} left
      </span>
    </Progress>
    <p class="muted small one-line">{search.change?.text ?? 'No change.'}</p>
  {:else if advice && advice.suggestions.length > 0}
    <table class="plain-table figure-table ruled" aria-label="Suggested changes">
      <thead>
        <tr>
          <th scope="col">Change</th>
          <th scope="col" colspan="2">
            <SideMark side={0} /> <span class="visually-hidden">{scenario.sides[0].name}</span> wins,
            of those decided
          </th>
          <th scope="col">95% sure</th>
          <th scope="col">Battles</th>
          <td></td>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row" class="muted">None</th>
          {@render measured(advice.asItStands)}
          <td></td>
        </tr>
        {#each advice.suggestions as suggestion, at (at)}
          {const { change } = $derived(suggestion)}
          <tr>
            <th scope="row">{change.text}</th>
            {@render measured(suggestion)}
            <td>
              <button
                data-once
                class={{ primary: at === 0 }}
                aria-label="Apply: {change.text}"
                onclick={() => onapply(change)}
              >
                Apply
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  section {
    padding-block: 0.5rem;
    background: var(--surface);
  }

  [role='status'] {
    flex: 1;
  }

  .start {
    min-width: 7rem;
  }

  td {
    padding-left: 0.8rem;
    white-space: nowrap;
  }

  .share {
    width: 20%;
  }

  /* A line at even. */
  .halved {
    padding-block: 0.2rem;
    background: linear-gradient(var(--muted) 0 0) center / 1px 100% no-repeat;
  }
</style>
