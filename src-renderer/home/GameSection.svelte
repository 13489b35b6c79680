<script lang="ts">
  import type { ShippedGame } from '#shared/files/shippedGames';
  import type { Scenario } from '#shared/rules/schema/scenario';
  import ScenarioCard from './ScenarioCard.svelte';

  interface Props extends ShippedGame {
    onpick: (scenario: Scenario) => unknown;
  }

  const { ruleset, scenarios, onpick }: Props = $props();
  const heading = $props.id();
</script>

<section id="game-{ruleset.id}" class={{ wide: scenarios.length > 2 }} aria-labelledby={heading}>
  <header>
    <h3 id={heading}>{ruleset.name}</h3>
    <p class="muted">{ruleset.summary}</p>
  </header>
  <ul class="plain">
    {#each scenarios as scenario (scenario.id)}
      <li><ScenarioCard {scenario} {onpick} /></li>
    {/each}
  </ul>
</section>

<style>
  /* Games that stand side by side share their rows, so that their scenarios line up. */
  section {
    display: grid;
    grid-row: span 2;
    grid-template: subgrid / subgrid;
    margin-top: 1.4rem;
  }

  .wide,
  section > * {
    grid-column: 1 / -1;
  }

  header {
    padding: 0.6rem 0;
    border-top: 1px solid var(--border);
  }

  h3 {
    font: 600 1.5rem/1.3 var(--serif);
  }

  ul {
    display: grid;
    grid-template-columns: subgrid;
    row-gap: 0.6rem;
    align-content: start;
  }
</style>
