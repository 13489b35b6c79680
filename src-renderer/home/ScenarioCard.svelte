<script lang="ts">
  import type { Scenario } from '#shared/rules/schema/scenario';
  import { SIDES } from '#shared/rules/schema/side';
  import { describeAge } from '#shared/rules/wording';
  import { counted } from '#shared/util/words';
  import MapPicture from '../play/MapPicture.svelte';

  const { scenario, onpick }: { scenario: Scenario; onpick: () => void } = $props();
  const { name, summary, board, units, turnLimit, lesson, ruleset } = $derived(scenario);
  const armies = $derived(SIDES.map((side) => units.filter((unit) => unit.side === side).length));
  const fielded = $derived(
    ruleset.unitTypes.filter(({ id }) => units.some(({ type }) => type === id)),
  );
  const age = $derived(describeAge(ruleset, fielded));
</script>

<button class="card pickable" onclick={onpick}>
  <MapPicture of={scenario} />
  <span class="words stack">
    <span class="row spread">
      <strong>{name}</strong>
      {#if lesson}<span class="badge highlight">Lesson</span>{:else if age}<span class="age muted">
          {age}
        </span>{/if}
    </span>
    <span>{summary}</span>
    <span class="facts muted">
      {armies.join(' against ')} units · {board.columns} × {board.rows} ·
      {counted(turnLimit, 'turn')}
    </span>
  </span>
</button>

<style>
  button {
    flex-direction: column;
    gap: 0;
    align-items: stretch;
    width: 100%;
    height: 100%;
    padding: 0;
    overflow: hidden;
    transition:
      translate 0.12s,
      box-shadow 0.12s;
  }

  button:hover {
    box-shadow: 0 8px 24px #0004;
    translate: 0 -2px;
  }

  .words {
    flex: 1;
    gap: 0.35rem;
    padding: 0.8rem 0.95rem 0.9rem;
  }

  strong {
    font: 600 1.45rem/1.15 var(--serif);
  }

  .badge {
    padding: 0.05rem 0.55rem;
    border-radius: 1rem;
    font-size: 0.8rem;
    font-weight: 650;
  }

  .age {
    font-size: 0.8rem;
    white-space: nowrap;
  }

  .facts {
    margin-top: auto;
    font-size: 0.88rem;
  }
</style>
