<script lang="ts">
  import { resultsOn } from '#shared/battle/fighting/picking';
  import { type Table, mechanicOf } from '#shared/combat/mechanics';
  import type { Ruleset } from '#shared/rules/schema/ruleset';
  import { assertDefined } from '#shared/util/result';
  import Choices from './Choices.svelte';

  interface Props {
    who: string;
    table: Table;
    ruleset: Ruleset;
    onpick: (picks: number[]) => void;
    oncancel: () => void;
  }

  const { who, table, ruleset, onpick, oncancel }: Props = $props();
  const results = $derived(resultsOn(table, ruleset));
  const { several, hint } = $derived(assertDefined(mechanicOf(table).picks, 'results to pick'));
  let picks = $state.raw<number[]>([]);

  function choose(pick: number): void {
    if (several && pick > 1) picks = [...picks, pick];
    else onpick([pick]);
  }

  function apply(): void {
    if (picks.length > 0) onpick(picks);
  }

  function back(): void {
    if (picks.length > 0) picks = [];
    else oncancel();
  }
</script>

<Choices
  title="{who}: pick from {table.name}"
  choices={results}
  onchoose={choose}
  onenter={apply}
  onescape={back}
>
  <div class="row wrap">
    <p class={{ muted: picks.length === 0 }} aria-live="polite">
      {picks.map((pick) => results[pick - 1]).join(', ') || hint}
    </p>
    <button onclick={back}>
      {picks.length > 0 ? 'Clear' : 'Back'} <kbd aria-hidden="true">Esc</kbd>
    </button>
    {#if several}
      <button class="primary" disabled={picks.length === 0} onclick={apply}>
        Apply <kbd aria-hidden="true">Enter</kbd>
      </button>
    {/if}
  </div>
</Choices>

<style>
  p {
    flex: 1 0 8rem;
  }
</style>
