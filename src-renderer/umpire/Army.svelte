<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { standingOf } from '#shared/battle/fighting/victory';
  import type { Unit } from '#shared/battle/state/state';
  import {
    armyOf,
    initiativeOf,
    isPresent,
    isWaitingToJoin,
    markersOf,
    sideName,
  } from '#shared/battle/state/units';
  import { describeNamed, statsOf, unitCounters } from '#shared/present/counters';
  import { describeConcealment } from '#shared/present/fog';
  import {
    commandHeading,
    describeArrival,
    describeOnward,
    describeStrength,
    goalLines,
  } from '#shared/present/standings';
  import { targetOf } from '#shared/rules/schema/order';
  import type { Side } from '#shared/rules/schema/side';
  import { present } from '#shared/util/words';
  import Counters from '../play/Counters.svelte';
  import Goals from '../play/Goals.svelte';
  import SideMark from '../play/SideMark.svelte';
  import MemberList from '../play/party/MemberList.svelte';
  import { whyBarred } from '../play/wording';
  import type { UmpireDesk } from './desk.svelte';

  const { desk, side }: { desk: UmpireDesk; side: Side } = $props();
  const { view, order, ready } = $derived(desk);
  const { lostSp, breakPoint } = $derived(standingOf(view, side));
  const left = $derived(Math.max(0, breakPoint - lostSp));
  const engaged = $derived([desk.own?.unit, order && targetOf(order), ...(order?.with ?? [])]);
  const commands = $derived(
    [...view.setting.sides[side].commands, { id: null, name: '' }]
      .map(({ id, name }) => {
        const units = armyOf(view, side).filter(({ command }) => command === id);
        return { id, name: commandHeading(view, name, { side, command: id }), units };
      })
      .filter(({ units }) => units.length > 0),
  );

  function noteOn(unit: Unit): string {
    if (unit.arrival) return describeArrival(unit);
    if (unit.exited) return 'marched off';
    const ranked = view.sequence.kind === 'individual' || view.sequence.kind === 'phased';
    if (!isPresent(unit)) return '';
    const figures = describeNamed([
      ...(ranked ? [{ name: 'Initiative', value: initiativeOf(view, unit) }] : []),
      ...unitCounters(view, unit),
      // Every unit's stats would bury the list, so they show for the one that is chosen.
      ...(unit === desk.actor && !order ? statsOf(view, unit) : []),
    ]);
    const state =
      unit.held && !unit.acted
        ? 'must hold'
        : isWaitingToJoin(view, unit) && 'may still join an attack';
    return present([state, describeOnward(unit), figures]).join(' · ');
  }
</script>

<section class="side-{side} stack" aria-label={sideName(view, side)}>
  <h2 class={['row side-colour', { long: sideName(view, side).length > 14 }]}>
    <SideMark {side} />
    <span class="few-lines" title={sideName(view, side)}>{sideName(view, side)}</span>
  </h2>
  {#if breakPoint > 0}
    <div class="meter"><div style:width="{(100 * left) / breakPoint}%"></div></div>
    <p class="muted">
      {describeStrength(view, side)}
    </p>
  {/if}
  <Goals goals={goalLines(view, side)} side={sideName(view, side)} />
  <Counters {view} {side} />
  <div class="units scrolls">
    {#each commands as { id, name, units } (id)}
      {#if name || commands.length > 1}<h3 class="eyebrow">{name || 'No command'}</h3>{/if}
      <ul class="plain">
        {#each units as unit (unit.id)}
          <li
            class={{
              lost: unit.sp === 0,
              ready: ready.includes(unit),
              engaged: engaged.includes(unit.id),
            }}
          >
            <div class="line" style:--left="{(100 * unit.sp) / unit.startSp}%">
              <button
                data-once
                class="quiet unit fill"
                title={whyBarred(view, unit) ?? (describeNamed(statsOf(view, unit)) || undefined)}
                disabled={!isPresent(unit) || (view.owed ?? view.verdict) !== null}
                onclick={() => desk.choose({ unit: unit.id })}
              >
                <span class="name fill">
                  {unit.name}
                  {#if unit.acted && isPresent(unit)}<span
                      class="muted"
                      role="img"
                      aria-label="has acted"
                    >
                      ✓
                    </span>{/if}
                  {#if describeConcealment(unit)}<mark class="veil">
                      {describeConcealment(unit)}
                    </mark>{/if}
                  {#each markersOf(view, unit) as { id, name } (id)}<mark class="highlight">
                      {name}
                    </mark>{/each}
                  {#if noteOn(unit)}<small class="muted">{noteOn(unit)}</small>{/if}
                </span>
                {#if !unit.dummy}<span class="sp">
                    <strong>{unit.sp}</strong><small class="muted">/{unit.startSp}</small>
                  </span>{/if}
              </button>
              <button
                class="quiet muted"
                aria-label="Overrule {unit.name}"
                onclick={() => (desk.topic = { about: 'unit', unit: unit.id })}
              >
                <Pencil size="0.9em" />
              </button>
            </div>
            {#if unit.party && isPresent(unit)}
              <div class="members">
                <MemberList label="Members of {unit.name}" members={unit.party.members} />
              </div>
            {/if}
          </li>
        {/each}
      </ul>
    {:else}
      <p class="muted">No units yet.</p>
    {/each}
  </div>
</section>

<style>
  section {
    gap: 0.25rem;
    min-height: 0;
  }

  h2 {
    font-size: 1.5rem;
  }

  h2.long {
    font-size: 1.1rem;
  }

  h3 {
    margin: 0.4rem 0 0.2rem;
  }

  p {
    font-size: 0.88rem;
  }

  .meter {
    flex: none;
  }

  .units {
    position: relative;
  }

  li {
    margin-bottom: 0.25rem;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: 6px;
    background: var(--panel);
  }

  .ready {
    border-color: var(--side);
  }

  .engaged {
    border-color: var(--accent);
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .line {
    display: flex;
    background: linear-gradient(var(--side) 0 0) bottom left / var(--left) 3px no-repeat;
  }

  button {
    margin-bottom: 3px;
    padding: 0.25rem 0.3rem;
    outline-offset: -2px;
  }

  .unit {
    padding-left: 0.5rem;
    opacity: 1;
  }

  .name {
    font-weight: 550;
    line-height: 1.25;
    text-align: left;
  }

  .name small {
    display: block;
    font-weight: 400;
  }

  .lost .name {
    color: var(--muted);
    text-decoration: line-through;
  }

  mark {
    display: inline-block;
    margin-right: 0.2rem;
    padding: 0 0.3rem;
    border-radius: 4px;
    font-size: 0.75rem;
  }

  .veil {
    border: 1px dashed var(--muted);
    background: none;
    color: inherit;
    white-space: nowrap;
  }

  .sp strong {
    font-size: 1.15rem;
  }

  .members {
    padding: 0.2rem 0.5rem;
  }

  /* The names need the room more than the bars do. */
  .members :global(.track) {
    display: none;
  }
</style>
