<script lang="ts">
  import { shippedScenarios } from '#shared/files/shipped';
  import ScenarioCard from './ScenarioCard.svelte';
  import SideColumn, { type HomeSession } from './SideColumn.svelte';

  const { session }: { session: HomeSession } = $props();
</script>

<!-- Another tab may have crashed, leaving unsaved work, while the user was away from this one. -->
<svelte:window onfocus={() => session.commands.findLostWork()} />

<main class="scrolls">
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
    <SideColumn {session} />
  </div>
</main>

<style>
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

  @media (max-width: 800px) {
    .page {
      grid-template-columns: 1fr;
    }
  }
</style>
