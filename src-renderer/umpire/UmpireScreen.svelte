<script lang="ts">
  import { emptyTable } from '#shared/battle/engine/setUp';
  import { shippedRulesets, shippedScenarios } from '#shared/files/shipped';
  import { SIDES } from '#shared/rules/schema/side';
  import { counted } from '#shared/util/words';
  import SideMark from '../play/SideMark.svelte';
  import type { Game } from '../session/game.svelte';
  import type { Session } from '../session/session';
  import Table from './Table.svelte';
  import { umpire, umpireFile } from './ownScenario';

  const {
    session,
  }: {
    session: Session<
      | 'host'
      | 'messages'
      | 'screens'
      | 'battles'
      | 'rulesets'
      | 'scenarios'
      | 'parties'
      | 'commands'
    >;
  } = $props();
  const game = $derived(session.battles.umpired);
  /** The open game, while the umpire has left it to choose another. */
  let left = $state.raw<Game | null>(null);

  const rulesets = $derived.by(() => {
    const own = session.rulesets.open?.checked;
    const shipped = shippedRulesets().map((ruleset) => ({ label: ruleset.name, ruleset }));
    return own?.ok
      ? [...shipped, { label: `${own.value.name}, from the Workshop`, ruleset: own.value }]
      : shipped;
  });
  const checked = $derived(session.scenarios.open?.checked);
  const drafted = $derived(checked?.ok ? checked.value : null);
  const scenarios = $derived([...(drafted ? [drafted] : []), ...shippedScenarios()]);

  function startBare(chosen: number): void {
    const { ruleset } = rulesets[chosen] ?? {};
    if (ruleset) void umpire(session, emptyTable(ruleset));
  }
</script>

{#if game && game !== left}
  {#key game}<Table {session} {game} onnew={() => (left = game)} />{/key}
{:else}
  {let chosen = $state(0)}
  <main class="scrolls">
    <div class="page stack">
      <div class="row spread">
        <h2 class="screen-title">Umpire a real table</h2>
        {#if game}<button onclick={() => (left = null)}>Back to the game</button>{/if}
      </div>
      <p class="muted">
        The miniatures stay on the table and the players roll. Name two units and type the dice:
        Sandtable does the looking up and keeps the score.
      </p>
      <section class="bare card row accented wrap" aria-label="No set-up">
        <div>
          <h3>No set-up</h3>
          <p class="muted">
            Fight with bare numbers, and add names and Initiatives if you need them.
          </p>
        </div>
        <select aria-label="Rules" bind:value={chosen}>
          {#each rulesets as { label }, index (index)}<option value={index}>{label}</option>{/each}
        </select>
        <button class="primary" onclick={() => startBare(chosen)}>Start from bare numbers</button>
      </section>
      <div class="row spread">
        <h3>With a scenario's armies</h3>
        <button onclick={() => umpireFile(session)}>A scenario file…</button>
      </div>
      <ul class="plain">
        {#each scenarios as scenario (scenario)}
          <li>
            <button class="card stack pickable" onclick={() => umpire(session, scenario)}>
              <strong>{scenario.name}</strong>
              {#each SIDES as side (side)}
                {const { length } = $derived(scenario.units.filter((unit) => unit.side === side))}
                <span>
                  <SideMark {side} />
                  {scenario.sides[side].name}, {counted(length, 'unit')}
                </span>
              {/each}
              <small class="muted">
                {scenario.ruleset.name} · {counted(scenario.turnLimit, 'turn')}
              </small>
              {#if scenario === drafted}<small class="eyebrow">From the Scenario screen</small>{/if}
            </button>
          </li>
        {/each}
      </ul>
    </div>
  </main>
{/if}

<style>
  .page {
    gap: 0.8rem;
    max-width: 70rem;
    margin: auto;
    padding: 1.8rem 2rem;
  }

  h3,
  strong {
    font: 600 1.4rem/1.15 var(--serif);
  }

  .bare {
    margin-block: 0.4rem;
    padding: 1rem;
  }

  .bare div {
    flex: 1;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 0.8rem;
  }

  li button {
    gap: 0.2rem;
    align-items: stretch;
    justify-content: flex-start;
    width: 100%;
    height: 100%;
  }
</style>
