<script lang="ts" module>
  import type { Playtest } from '#shared/playtest/playtest';
  import type { Scenario } from '#shared/rules/schema/scenario';
  import { ByScenario } from '../session/byScenario';
  import { PlaytestRun } from './run.svelte';

  /** So that a host who has looked at one battle comes back to the same charts. */
  const lastRuns = new ByScenario<PlaytestRun>();
  /** A scenario that has been evened up is next played as it was before the change. */
  const inherited = new ByScenario<Playtest>();
</script>

<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Change } from '#shared/balance/ladder';
  import { seek } from '#shared/battle/history/history';
  import { counted, describeWait } from '#shared/util/words';
  import type { Session } from '../session/session';
  import Dialog from '../ui/Dialog.svelte';
  import { applyChange } from './applyChange';
  import BattlePicker from './BattlePicker.svelte';
  import EvenItUp from './EvenItUp.svelte';
  import Findings from './Findings.svelte';
  import PlaytestForm from './PlaytestForm.svelte';
  import Progress from './Progress.svelte';

  interface Props {
    session: Session<'screens' | 'battles' | 'scenarios' | 'messages'>;
    scenario: Scenario;
    onclose: () => void;
  }

  const { session, scenario, onclose }: Props = $props();
  const earlier = untrack(() => lastRuns.get(scenario));
  let run = $state.raw(earlier);
  let opening = $state(false);

  onDestroy(() => run?.cancel());

  function start(playtest: Playtest): void {
    cancel();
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

  async function apply({ playtest }: PlaytestRun, change: Change): Promise<void> {
    const changed = await applyChange(session, scenario, change);
    if (changed) inherited.set(changed, playtest);
  }

  function timeLeft({ secondsEach, playtest, played }: PlaytestRun): string {
    if (secondsEach === null) return '';
    return `, about ${describeWait(secondsEach * (playtest.games - played))} left`;
  }
</script>

<Dialog title="Playtest: {scenario.name}" {onclose} wide>
  <div class="playtest stack">
    <PlaytestForm
      {scenario}
      initial={earlier?.playtest ?? inherited.get(scenario)}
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
      <Progress label="Battles played" battles={run.running ? { played: run.played, games } : null}>
        {#if run.running}
          <span>{run.played} of {games}{timeLeft(run)}</span>
        {/if}
        <span role="status">
          {#if !run.running && run.played < games}
            Cancelled after {run.played} of {counted(games, 'battle')}.
          {:else if !run.running}
            Played {counted(games, 'battle')} from seed {seed}.
          {/if}
        </span>
      </Progress>
      {#if run.figures}
        {const shown = $derived(run)}
        <Findings figures={run.figures} {subject} players={run.playtest.players}>
          {#if 'scenario' in subject}
            {#key run}
              <EvenItUp {run} {scenario} onapply={(change) => apply(shown, change)} />
            {/key}
          {/if}
        </Findings>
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
</style>
