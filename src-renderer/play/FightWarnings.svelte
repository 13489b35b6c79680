<!-- Warnings about the rules, for players to read before a battle starts. -->
<script lang="ts">
  import type { Ruleset } from '#shared/rules/schema/ruleset';
  import type { Scenario } from '#shared/rules/schema/scenario';
  import { fightWarnings, warningsBeforePlay } from '#shared/rules/warnings';
  import { counted } from '#shared/util/words';
  import Problems from '../ui/Problems.svelte';

  /** With a scenario, its own rules are checked too. */
  const { ruleset, scenario }: { ruleset: Ruleset; scenario?: Scenario | undefined } = $props();
  const SHOWN_AT_ONCE = 2;
  const warnings = $derived(scenario ? warningsBeforePlay(scenario) : fightWarnings(ruleset));
</script>

{#if warnings.length > 0}
  <details open={warnings.length <= SHOWN_AT_ONCE}>
    <summary class="warning">{counted(warnings.length, 'warning')} about these rules</summary>
    <Problems problems={warnings} />
  </details>
{/if}

<style>
  details {
    padding-left: 0.6rem;
    border-left: 3px solid var(--accent);
    font-size: 0.9rem;
  }

  summary {
    font-weight: 600;
  }
</style>
