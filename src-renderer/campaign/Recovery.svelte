<!-- One unit's recovery in camp: the dice that it rolled, and the odds that it had. -->
<script lang="ts">
  import type { Battle } from '#shared/battle/history/history';
  import { standingLog } from '#shared/battle/history/retake';
  import { recoveryOdds } from '#shared/campaign/camp';
  import { workingView } from '#shared/combat/mechanics';
  import { strengthOf } from '#shared/rules/strength';
  import OddsBars from '../play/odds/OddsBars.svelte';
  import { oddsRows, plainProspects } from '../play/odds/oddsRows';
  import Working from '../play/tray/Working.svelte';

  const { camp, unit }: { camp: Battle; unit: { id: string; name: string } } = $props();
  const { ruleset } = $derived(camp.opening);
  const odds = $derived(recoveryOdds(camp.opening, unit.id));
  const rolls = $derived(
    standingLog(camp).flatMap(({ events }) =>
      events.flatMap((event) => (event.type === 'rolledOn' && event.unit === unit.id ? event : [])),
    ),
  );
</script>

{#if odds}
  <section class="card stack" aria-label="Recovery of {unit.name}">
    {#each rolls as { working, result }, at (at)}
      <h4><span class="eyebrow">{unit.name}</span> {result}</h4>
      <Working steps={workingView(working).steps.filter(({ kind }) => kind !== 'reading')} />
    {/each}
    <h4 class="eyebrow">{rolls.length > 0 ? 'The odds were' : `The odds for ${unit.name}`}</h4>
    <OddsBars
      rows={oddsRows(plainProspects(odds, 'target'), ruleset, strengthOf(ruleset).word)}
      label="The odds for {unit.name}"
    />
    {#if odds.margin > 0}<small class="muted">These odds are simulated.</small>{/if}
  </section>
{/if}
