<script lang="ts">
  import { gridOf } from '#shared/grid/grid';
  import type { Scenario } from '#shared/rules/schema/scenario';
  import { SIDES } from '#shared/rules/schema/side';
  import { describeAge } from '#shared/rules/wording';
  import { counted } from '#shared/util/words';
  import MapPicture from '../play/MapPicture.svelte';

  interface Props {
    scenario: Scenario;
    onpick: (scenario: Scenario) => unknown;
  }

  const { scenario, onpick }: Props = $props();
  const { name, summary, board, units, turnLimit, lesson, ruleset } = $derived(scenario);
  const fielded = $derived(
    ruleset.unitTypes.filter(({ id }) => units.some(({ type }) => type === id)),
  );
  const age = $derived(describeAge(ruleset, fielded));

  /** `8`, or `5+` for an army with units that are concealed, or may never be called. */
  const armies = $derived(
    SIDES.map((side) => {
      const army = units.filter((unit) => unit.side === side);
      const certain = army.filter(({ arrives, concealed }) => arrives !== 'called' && !concealed);
      return `${certain.length}${certain.length < army.length ? '+' : ''}`;
    }),
  );
  const forces = $derived(
    armies.includes('0+') ? 'Forces unknown' : `${armies.join(' against ')} units`,
  );
</script>

<button class={['card pickable', { lesson }]} onclick={() => onpick(scenario)}>
  <span class="map"><MapPicture of={scenario} /></span>
  <span class="words stack">
    <span class="row spread">
      <strong>{name}</strong>
      {#if lesson}
        <span class="badge highlight">Lesson</span>
      {:else if age}
        <span class="age muted">{age}</span>
      {/if}
    </span>
    <span>{summary}</span>
    <span class="facts muted">
      {forces} · {board.columns} × {board.rows}
      {gridOf(board).words[1]} · {counted(turnLimit, 'turn')}
    </span>
  </span>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: 7.5rem minmax(0, 1fr);
    gap: 0;
    align-items: stretch;
    width: 100%;
    height: 100%;
    padding: 0;
    overflow: hidden;
    font-size: 0.9rem;
    transition: box-shadow 0.12s;
  }

  button:hover {
    box-shadow: 0 4px 16px #0004;
  }

  .map {
    display: grid;
  }

  .map :global(canvas) {
    min-height: 100%;
  }

  /* Most cards are out of sight when Home opens, and need no setting in type until they are in it. */
  .words {
    content-visibility: auto;
    gap: 0.15rem;
    padding: 0.5rem 0.75rem;
  }

  strong {
    font: 600 1.2rem/1.2 var(--serif);
  }

  .age,
  .facts {
    font-size: 0.8rem;
  }

  .age {
    white-space: nowrap;
  }

  .facts {
    margin-top: auto;
  }

  .lesson {
    grid-template-columns: 11rem minmax(0, 1fr);
    height: auto;
    margin-top: 0.4rem;
    border-color: var(--accent);
    font-size: 1.1rem;
  }

  .lesson .words {
    gap: 0.5rem;
    max-width: 46rem;
    padding: 1.1rem 1.4rem;
  }

  .lesson strong {
    font-size: 1.9rem;
  }

  .lesson .row {
    justify-content: start;
    gap: 0.9rem;
  }

  .badge {
    padding: 0.1rem 0.7rem;
    border-radius: 1rem;
    font-size: 0.9rem;
    font-weight: 650;
  }
</style>
