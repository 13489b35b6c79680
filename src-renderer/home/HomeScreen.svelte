<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Scale from '@lucide/svelte/icons/scale';
  import { shippedScenarios } from '#shared/files/shipped';
  import type { Session } from '../session/session';
  import ContinueCard from './ContinueCard.svelte';
  import QuickCard from './QuickCard.svelte';
  import RecentFiles from './RecentFiles.svelte';
  import ScenarioCard from './ScenarioCard.svelte';
  import UnsavedWork from './UnsavedWork.svelte';

  const {
    session,
  }: {
    session: Session<
      'host' | 'screens' | 'battles' | 'rulesets' | 'scenarios' | 'mustering' | 'commands'
    >;
  } = $props();
  const { battles } = $derived(session);
  const game = $derived(battles.open);
  const { lastQuick } = $derived(session.mustering);
</script>

<!-- Another tab may have been lost while the user was away from this one. -->
<svelte:window onfocus={() => session.commands.findLostWork()} />

<main>
  <div class="page">
    <section class="stack" aria-labelledby="scenarios">
      <h2 class="screen-title" id="scenarios">Choose a battle</h2>
      <p class="muted">
        Play a friend or the computer, with the app's dice or your own. If you are new, start with
        the lesson.
      </p>
      <ul class="scenarios plain">
        {#each shippedScenarios() as scenario (scenario.id)}
          <li><ScenarioCard {scenario} onpick={() => session.mustering.offer(scenario)} /></li>
        {/each}
      </ul>
    </section>
    <aside class="stack">
      {#if game}
        <ContinueCard
          {game}
          recovered={battles.afterCrash && battles.isDormant(game)}
          oncontinue={() => battles.show()}
          ondiscard={() => battles.askToDiscard(game)}
        />
      {/if}
      <UnsavedWork {session} />
      <QuickCard
        icon={Dices}
        title="Quick battle"
        text={lastQuick
          ? 'Back to the one that you were setting up.'
          : 'New ground and two equal armies, from any age.'}
        onpick={() => session.mustering.quickBattle(lastQuick?.ruleset, lastQuick?.seed)}
      />
      <QuickCard
        icon={Scale}
        title="Umpire a real table"
        text="Your miniatures and dice, with no board to keep up."
        onpick={() => session.screens.show('umpire')}
      />
      <RecentFiles {session} />
    </aside>
  </div>
</main>

<style>
  main {
    overflow: auto;
  }

  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 19rem;
    gap: 2rem;
    max-width: 96rem;
    margin: auto;
    padding: 1.8rem 2rem;
  }

  .scenarios {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(16.5rem, 1fr));
    gap: 1.2rem;
    margin-top: 0.8rem;
  }

  aside {
    gap: 1.5rem;
  }

  @media (max-width: 800px) {
    .page {
      grid-template-columns: 1fr;
    }
  }
</style>
