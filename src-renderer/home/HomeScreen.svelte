<script lang="ts">
  import { shippedGames } from '#shared/files/shippedGames';
  import type { Scenario } from '#shared/rules/schema/scenario';
  import { counted } from '#shared/util/words';
  import GameSection from './GameSection.svelte';
  import ScenarioCard from './ScenarioCard.svelte';
  import SideColumn, { type HomeSession } from './SideColumn.svelte';

  const { session }: { session: HomeSession } = $props();
  const games = shippedGames();
  const lessons = games.flatMap(({ scenarios }) => scenarios.filter(({ lesson }) => lesson));
  const onpick = (scenario: Scenario): unknown => session.mustering.offer(scenario);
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
      {#each lessons as scenario (scenario.id)}
        <ScenarioCard {scenario} {onpick} />
      {/each}
      <nav class="row wrap" aria-label="Games">
        <span class="eyebrow">{counted(games.length, 'game')}</span>
        {#each games as { ruleset } (ruleset.id)}
          <a href="#game-{ruleset.id}">{ruleset.name}</a>
        {/each}
      </nav>
      <div class="games">
        {#each games as { ruleset, scenarios } (ruleset.id)}
          <GameSection {ruleset} scenarios={scenarios.filter(({ lesson }) => !lesson)} {onpick} />
        {/each}
      </div>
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

  nav {
    gap: 0.2rem 1.1rem;
    margin-top: 0.5rem;
  }

  a {
    color: var(--accent);
    text-underline-offset: 0.2em;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(23rem, 100%), 1fr));
    gap: 0 1.6rem;
  }

  @media (max-width: 800px) {
    .page {
      grid-template-columns: 1fr;
    }
  }
</style>
