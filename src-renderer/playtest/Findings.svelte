<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describeContender } from '#shared/opponent/players';
  import {
    type Figures,
    type LikelyRange,
    describeBalance,
    describeInterval,
    sideNamesOf,
  } from '#shared/playtest/figures';
  import { rulesOf, type Playtest, type PlaytestSubject } from '#shared/playtest/playtest';
  import { SIDES } from '#shared/rules/schema/side';
  import { strengthOf } from '#shared/rules/strength';
  import Histogram from '../charts/Histogram.svelte';
  import SideMark from '../play/SideMark.svelte';
  import { percent } from '../ui/format';
  import Bar from './Bar.svelte';
  import DeathMap from './DeathMap.svelte';
  import Endings from './Endings.svelte';

  interface Props {
    figures: Figures;
    subject: PlaytestSubject;
    players: Playtest['players'];
    /** What can be done about the verdict. */
    children: Snippet;
  }

  const { figures, subject, players, children }: Props = $props();
  const names = $derived(sideNamesOf(subject));
  const counted = $derived(strengthOf(rulesOf(subject)).word);
  const { rates, units, attacks, games } = $derived(figures);
  const outcomes = $derived([
    ...SIDES.map((side) => ({ side, rate: rates.wins[side] })),
    { side: null, rate: rates.draws },
  ]);
  const strongest = $derived(Math.max(...units.map(({ startSp }) => startSp)));
  const ATTACK_NAMES = { melee: 'Melee', shooting: 'Shooting', artillery: 'Artillery' };
  const deadliest = $derived(Math.max(1, ...attacks.map(({ spLost }) => spLost)));
</script>

{#snippet winRates()}
  <table class="plain-table figure-table" aria-label="Win rates">
    <tbody>
      {#each outcomes as { side, rate } (side)}
        <tr>
          <th scope="row">
            {#if side === null}
              Drawn
            {:else}
              <span class="name one-line" title={names[side]}>
                <SideMark {side} />
                {names[side]}
              </span>
              <small class="muted">{describeContender(players[side])}</small>
            {/if}
          </th>
          <td style:width="54%"><Bar value={rate.share} interval={rate} {side} /></td>
          <td class="figure">
            <strong>{percent(rate.share)}</strong>
            <small class="muted">{describeInterval(rate)}</small>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

{#snippet length(title: string, spread: LikelyRange)}
  {const distribution = $derived(
    spread.counts.map(([value, count]) => ({ value, probability: count / games })),
  )}
  <section class="card stack" aria-label={title}>
    <h4 class="eyebrow">{title}</h4>
    <p>
      <strong>{spread.mean.toFixed(spread.mean < 100 ? 1 : 0)}</strong> on average
      <small class="muted">
        Nine in ten take {[...new Set([spread.low, spread.high])].join(' to ')}
      </small>
    </p>
    <Histogram
      label="Share of the battles"
      {distribution}
      from={distribution[0]?.value ?? 0}
      to={distribution.at(-1)?.value ?? 0}
      mostColumns={16}
    />
  </section>
{/snippet}

{#snippet unitLosses()}
  <table class="plain-table figure-table" aria-label="Losses by unit">
    <thead>
      <tr>
        <th scope="col">Unit</th>
        <th scope="col" colspan="2">{counted} lost</th>
        <th scope="col">Destroyed</th>
        <th scope="col">{counted} inflicted</th>
      </tr>
    </thead>
    <tbody>
      {#each units as { id, name, side, startSp, lost, destroyed, inflicted }, index (id)}
        <tr class={{ apart: index > 0 && units[index - 1]?.side !== side }}>
          <th scope="row">
            {#if side !== null}
              <SideMark {side} /> <span class="visually-hidden">{names[side]}:</span>
            {/if}
            {name}
          </th>
          <td style:width="28%">
            <Bar value={lost / strongest} track={startSp / strongest} {side} />
          </td>
          <td class="figure">
            {lost.toFixed(1)} <span class="muted">of {Math.round(startSp)}</span>
          </td>
          <td>{percent(destroyed)}</td>
          <td>{inflicted.toFixed(1)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

{#snippet damage()}
  <table class="plain-table figure-table" aria-label="Damage by kind of attack">
    <thead>
      <tr>
        <th scope="col">Attack</th>
        <th scope="col" colspan="2">{counted} lost</th>
        <th scope="col">Combats</th>
      </tr>
    </thead>
    <tbody>
      {#each attacks as { kind, combats, spLost } (kind)}
        <tr>
          <th scope="row">{ATTACK_NAMES[kind]}</th>
          <td style:width="50%"><Bar value={spLost / deadliest} /></td>
          <td>{spLost.toFixed(1)}</td>
          <td>{combats.toFixed(1)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<h3>{describeBalance(figures, names)}</h3>
{@render children()}
<div class="charts">
  <section class="card stack" aria-label="Who wins">
    <h4 class="eyebrow">Who wins</h4>
    {@render winRates()}
    <p class="muted small">The true rate lies within the bracket, 19 times in 20.</p>
  </section>
  {@render length('Length in turns', figures.turns)}
  {@render length('Length in dice rolls', figures.rolls)}
</div>
<div class="details">
  <section class="card stack" aria-label="Losses by unit">
    <h4 class="eyebrow">Losses by unit, in an average battle</h4>
    {@render unitLosses()}
  </section>
  <div class="stack">
    <section class="card stack" aria-label="How battles end">
      <h4 class="eyebrow">How battles end</h4>
      <Endings endings={figures.endings} {games} {names} />
    </section>
    {#if 'scenario' in subject}
      <section class="card stack" aria-label="Where units die">
        <h4 class="eyebrow">Where units die</h4>
        <DeathMap scenario={subject.scenario} {figures} {names} />
      </section>
    {/if}
    <section class="card stack" aria-label="What does the damage">
      <h4 class="eyebrow">What does the damage, in an average battle</h4>
      {@render damage()}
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

  p.muted {
    margin-top: auto;
  }

  @media (max-width: 60rem) {
    .charts,
    .details {
      grid-template-columns: 1fr;
    }
  }

  .card > :global(ol) {
    flex-grow: 1;
  }

  .apart > :is(th, td) {
    padding-top: 0.9rem;
  }

  .figure {
    white-space: nowrap;
  }

  .name,
  small {
    display: block;
  }

  .name {
    max-width: 8rem;
  }

  tr small {
    line-height: 1.1;
  }
</style>
