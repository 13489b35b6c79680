<script lang="ts">
  import { type Figures, describeBalance, sideNamesOf } from '#shared/playtest/figures';
  import type { Playtest, PlaytestSubject } from '#shared/playtest/playtest';
  import { strengthOf } from '#shared/rules/strength';
  import { percent } from '../ui/format';
  import Attacks from './Attacks.svelte';
  import DeathMap from './DeathMap.svelte';
  import Length from './Length.svelte';
  import UnitLosses from './UnitLosses.svelte';
  import WinRates from './WinRates.svelte';

  interface Props {
    figures: Figures;
    subject: PlaytestSubject;
    players: Playtest['players'];
  }

  const { figures, subject, players }: Props = $props();
  const names = $derived(sideNamesOf(subject));
  const counted = $derived(
    strengthOf(('scenario' in subject ? subject.scenario : subject).ruleset).word,
  );
</script>

<h3>{describeBalance(figures, names)}</h3>
<div class="charts">
  <section class="card stack" aria-label="Who wins">
    <h4 class="eyebrow">Who wins</h4>
    <WinRates {figures} {names} {players} />
    <p class="muted small">
      The true rate lies within the bracket, 19 times in 20. An army broke in
      {percent(figures.rates.broken.share)} of the battles.
    </p>
  </section>
  <Length title="Length in turns" spread={figures.turns} games={figures.games} />
  <Length title="Length in dice rolls" spread={figures.rolls} games={figures.games} />
</div>
<div class="details">
  <section class="card stack" aria-label="Losses by unit">
    <h4 class="eyebrow">Losses by unit, in an average battle</h4>
    <UnitLosses units={figures.units} {names} {counted} />
  </section>
  <div class="stack">
    {#if 'scenario' in subject}
      <section class="card stack" aria-label="Where units die">
        <h4 class="eyebrow">Where units die</h4>
        <DeathMap scenario={subject.scenario} {figures} {names} />
      </section>
    {/if}
    <section class="card stack" aria-label="What does the damage">
      <h4 class="eyebrow">What does the damage, in an average battle</h4>
      <Attacks attacks={figures.attacks} {counted} />
    </section>
  </div>
</div>

<style>
  h3 {
    font-size: 1.45rem;
  }

  .charts,
  .details {
    display: grid;
    gap: 0.5rem;
  }

  .charts {
    grid-template-columns: 1.3fr 1fr 1fr;
  }

  .details {
    grid-template-columns: 1.2fr 1fr;
  }

  .card {
    background: var(--surface);
  }

  p {
    margin-top: auto;
  }

  @media (max-width: 60rem) {
    .charts,
    .details {
      grid-template-columns: 1fr;
    }
  }

  .charts :global(table),
  .details :global(table) {
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }

  .charts :global(:where(th, td)),
  .details :global(:where(th, td)) {
    padding: 0.16rem 0.3rem;
    font-weight: inherit;
    text-align: right;
  }

  .charts :global(th:first-child),
  .details :global(th:first-child) {
    padding-left: 0;
    overflow-wrap: anywhere;
    text-align: left;
  }

  .details :global(thead) {
    color: var(--muted);
    font-size: 0.85rem;
  }
</style>
