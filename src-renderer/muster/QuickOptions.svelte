<script lang="ts">
  import { shippedRulesets } from '#shared/files/shipped';
  import type { Ruleset } from '#shared/rules/schema/ruleset';
  import type { Session } from '../session/session';

  const {
    session,
    ruleset,
    seed,
  }: { session: Session<'mustering'>; ruleset: Ruleset; seed: number } = $props();
  const rulesets = $derived([...new Set([...shippedRulesets(), ruleset])]);

  function reseed(input: HTMLInputElement): void {
    if (input.reportValidity()) session.mustering.quickBattle(ruleset, input.valueAsNumber);
  }
</script>

<div class="card options">
  <label class="stack rules">
    <span class="muted">Rules</span>
    <select
      value={rulesets.indexOf(ruleset)}
      onchange={({ currentTarget }) =>
        session.mustering.quickBattle(rulesets[currentTarget.selectedIndex], seed)}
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
  <button data-once onclick={() => session.mustering.quickBattle(ruleset)}>Another</button>
</div>

<style>
  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6.5rem auto;
    gap: 0.5rem;
    align-items: end;
  }

  label {
    gap: 0.1rem;
  }
</style>
