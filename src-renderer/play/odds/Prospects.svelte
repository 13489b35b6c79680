<script lang="ts">
  import type { Prospect } from '#shared/battle/foresight/prospects';
  import type { CombatRules } from '#shared/combat/mechanic';
  import type { StrengthWord } from '#shared/rules/schema/effect';
  import OddsBars from './OddsBars.svelte';
  import { oddsInBrief, oddsRows } from './oddsRows';

  interface Props {
    name: string;
    prospects: readonly Prospect[];
    rules: CombatRules;
    counted: StrengthWord;
  }

  const { name, prospects, rules, counted }: Props = $props();
  const rows = $derived(oddsRows(prospects, rules, counted));

  /** Any more, and no one of them is likely enough to tell a player much. */
  const MOST_ROWS = 10;
</script>

{#if rows.length <= MOST_ROWS}
  <OddsBars label="Chances for {name}" {rows} />
{:else}
  {const { losses, effects } = $derived(oddsInBrief(prospects, rules, counted))}
  <OddsBars label="Chances for {name}" rows={losses} />
  {#if effects.length > 0}
    <p class="muted small">And as well as any loss:</p>
    <OddsBars label="Other effects on {name}" rows={effects} />
  {/if}
{/if}
