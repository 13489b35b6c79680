<script lang="ts">
  import { shippedRulesets } from '#shared/files/shipped';
  import { GRIDS, type GridName } from '#shared/grid/square';
  import type { Ruleset } from '#shared/rules/schema/ruleset';
  import { GRID_NAMES } from '../play/gridNames';
  import type { Session } from '../session/session';

  interface Props {
    session: Session<'mustering'>;
    ruleset: Ruleset;
    seed: number;
    grid?: GridName | undefined;
  }

  const { session, ruleset, seed, grid = 'squares' }: Props = $props();
  const rulesets = $derived([...new Set([...shippedRulesets(), ruleset])]);

  function reseed(input: HTMLInputElement): void {
    if (input.reportValidity()) session.mustering.quickBattle(ruleset, input.valueAsNumber, grid);
  }
</script>

<div class="card options">
  <label class="stack">
    <span class="muted">Rules</span>
    <select
      value={rulesets.indexOf(ruleset)}
      onchange={({ currentTarget }) =>
        session.mustering.quickBattle(rulesets[currentTarget.selectedIndex], seed, grid)}
    >
      {#each rulesets as { name }, index (index)}<option value={index}>{name}</option>{/each}
    </select>
  </label>
  <label class="stack">
    <span class="muted">Seed</span>
    <input
      type="number"
      required
      min="0"
      max="999999999"
      value={seed}
      onchange={(event) => reseed(event.currentTarget)}
    />
  </label>
  <label class="stack">
    <span class="muted">Grid</span>
    <select
      value={grid}
      onchange={({ currentTarget }) =>
        session.mustering.quickBattle(ruleset, seed, GRIDS[currentTarget.selectedIndex])}
    >
      {#each GRIDS as kind (kind)}<option value={kind}>{GRID_NAMES[kind].name}</option>{/each}
    </select>
  </label>
  <button data-once onclick={() => session.mustering.quickBattle(ruleset, undefined, grid)}>
    Another
  </button>
</div>

<style>
  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6.5rem;
    gap: 0.5rem;
    align-items: end;
  }

  label {
    gap: 0.1rem;
  }
</style>
