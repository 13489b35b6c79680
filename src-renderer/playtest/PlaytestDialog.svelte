<script lang="ts" module>
  import type { Scenario } from '#shared/rules/schema/scenario';
  import { ByScenario } from '../session/byScenario';
  import { PlaytestRun } from './run.svelte';

  /** So that a host who has looked at one battle comes back to the same charts. */
  const lastRuns = new ByScenario<PlaytestRun>();
</script>

<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { seek } from '#shared/battle/history/history';
  import type { Playtest } from '#shared/playtest/playtest';
  import { counted } from '#shared/util/words';
  import type { Session } from '../session/session';
  import Dialog from '../ui/Dialog.svelte';
  import BattlePicker from './BattlePicker.svelte';
  import Findings from './Findings.svelte';
  import PlaytestForm from './PlaytestForm.svelte';

  interface Props {
    session: Session<'screens' | 'battles'>;
    scenario: Scenario;
    onclose: () => void;
  }

  const { session, scenario, onclose }: Props = $props();
  const earlier = untrack(() => lastRuns.get(scenario));
  let run = $state.raw(earlier);
  let opening = $state(false);

  onDestroy(() => run?.cancel());

  function start(playtest: Playtest): void {
    run = new PlaytestRun(playtest);
    lastRuns.set(scenario, run);
    session.screens.lastPlaytested = scenario;
    void run.start();
  }

  function cancel(): void {
    run?.cancel();
    opening = false;
  }

  async function open(from: PlaytestRun, game: number): Promise<void> {
    opening = true;
    try {
      // The first entry of the log is the start of the battle.
      const battle = seek(await from.replay(game), 1);
      await session.battles.takeUp(battle);
    } finally {
      opening = false;
    }
  }

  function timeLeft(seconds: number | null): string {
    if (seconds === null) return '';
    return seconds < 90
      ? `, about ${counted(5 * Math.ceil(seconds / 5), 'second')} left`
      : `, about ${counted(Math.round(seconds / 60), 'minute')} left`;
  }
</script>

<Dialog title="Playtest: {scenario.name}" {onclose} wide>
  <div class="playtest stack">
    <PlaytestForm
      {scenario}
      initial={earlier?.playtest}
      atOnce={!earlier && session.screens.current === 'scenario'}
      running={run?.running ?? false}
      onstart={start}
      oncancel={cancel}
    />
    {#if !run}
      <p class="empty muted">
        The computer plays both sides, many times over, to show whether the scenario is fair and how
        long it lasts. Choose the players, then run the playtest.
      </p>
    {:else}
      {const { games, seed, subject } = $derived(run.playtest)}
      <div class="progress row muted">
        {#if run.running}
          <progress aria-label="Battles played" max={games} value={run.played}></progress>
          <span>{run.played} of {games}{timeLeft(run.secondsLeft)}</span>
        {/if}
        <span role="status">
          {#if !run.running && run.played < games}
            Cancelled after {run.played} of {counted(games, 'battle')}.
          {:else if !run.running}
            Played {counted(games, 'battle')} from seed {seed}.
          {/if}
        </span>
      </div>
      {#if run.figures}
        <Findings figures={run.figures} {subject} players={run.playtest.players} />
      {/if}
    {/if}
  </div>
  {#snippet buttons()}
    {#if run?.figures}
      {const shown = $derived(run)}
      <BattlePicker run={shown} busy={opening} onopen={(game) => open(shown, game)} />
    {/if}
    <button onclick={onclose}>Close</button>
  {/snippet}
</Dialog>

<style>
  /* A fixed size, so that nothing moves from under the pointer as results come in. */
  :global(dialog.wide):has(.playtest) {
    width: min(76rem, 96vw);
    height: min(62rem, 94vh);
    max-height: none;
  }

  :global(.body):has(> .playtest) {
    flex: 1;
  }

  .empty {
    max-width: 32rem;
    margin: 7rem auto;
    font-size: 1.1rem;
    text-align: center;
  }

  .progress {
    min-height: 1.4rem;
    font-variant-numeric: tabular-nums;
  }

  progress {
    flex: 1;
    accent-color: var(--accent);
  }
</style>
