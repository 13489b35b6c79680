<script lang="ts">
  import { blowsOf } from '#shared/battle/engagement';
  import { barrageOn } from '#shared/battle/field/facts';
  import { placedUnit, unitAt } from '#shared/battle/field/ground';
  import { fallOfShotPool, plotOf } from '#shared/battle/field/plannedFire';
  import { landingChances } from '#shared/battle/field/scatter';
  import type { BattleView } from '#shared/battle/state';
  import { signed } from '#shared/combat/pool';
  import type { Square } from '#shared/grid/square';
  import BlowOdds from '../ui/BlowOdds.svelte';
  import OddsBars from '../ui/OddsBars.svelte';
  import type { OddsRow } from '../ui/oddsRows';

  const { view, gun, square }: { view: BattleView; gun: string; square: Square } = $props();
  const firer = $derived(placedUnit(view, gun));
  const plot = $derived(plotOf(view, firer, square));
  const target = $derived(unitAt(view, square));
  const reasons = $derived(
    fallOfShotPool(view, plot).modifiers.map(({ label, amount }) => `${label} ${signed(amount)}`),
  );

  const rows = $derived(
    [...landingChances(view, plot)].map(([landing, probability]): OddsRow => {
      if (landing === null) return { text: 'Lost', probability, tone: 'none' };
      const unit = unitAt(view, landing);
      const tone = unit?.side === firer.side ? 'grave' : landing === square ? 'loss' : 'none';
      return { text: unit ? `${landing}: ${unit.name}` : landing, probability, tone };
    }),
  );
</script>

<p class="muted">Lands at the start of turn {plot.turn}. {reasons.join(', ')}</p>
<OddsBars label="Where it lands" {rows} />
{#if target}
  <h4>If it hits {target.name}</h4>
  {#each blowsOf(view, barrageOn(view, plot, target)) as blow (blow.reply)}
    <BlowOdds {view} {blow} />
  {/each}
{/if}

<style>
  p {
    font-size: 0.9rem;
  }

  h4 {
    font-weight: 650;
  }
</style>
