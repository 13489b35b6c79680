<script lang="ts" module>
  import { Preference } from '../ui/preference.svelte';

  const reasonsChosen = new Preference('reasons', ['hidden', 'logged']);
</script>

<script lang="ts">
  import { hostOf, isPlaced } from '#shared/battle/movement/ground';
  import {
    armyOf,
    isBareBase,
    isPresent,
    isStanding,
    isWaitingToJoin,
    markersOf,
    sideName,
    waitsForCall,
  } from '#shared/battle/state/units';
  import type { View, Viewer } from '#shared/battle/view';
  import { describeNamed, unitCounters } from '#shared/present/counters';
  import { describeConcealment } from '#shared/present/fog';
  import { SIDES, type Side } from '#shared/rules/schema/side';
  import { possessive } from '#shared/util/words';
  import Briefings from '../play/Briefings.svelte';
  import Log from '../play/Log.svelte';
  import SideMark from '../play/SideMark.svelte';
  import { shortSideName } from '../play/heading';
  import type { Game } from '../session/game.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import Players from './Players.svelte';

  interface Props {
    game: Game;
    view: View;
    viewer: Viewer;
    peeking: boolean;
    onpeek: (isPeeking: boolean) => void;
    onpick: (unit: string) => void;
  }

  const { game, view, viewer, peeking, onpeek, onpick }: Props = $props();
  let tab = $state<'Log' | 'Units' | 'Briefing'>('Log');
  const reasons = $derived(reasonsChosen.value === 'logged');
</script>

{#snippet unitList(side: Side)}
  <ul class="plain" aria-label="{sideName(view, side)} units">
    {#each armyOf(view, side) as unit (unit.id)}
      {const notes = $derived([
        describeConcealment(unit).toLowerCase(),
        ...markersOf(view, unit).map(({ name }) => name),
        !isBareBase(unit) && describeNamed(unitCounters(view, unit)),
        unit.acted && (isWaitingToJoin(view, unit) ? 'may still join an attack' : 'acted'),
        isPlaced(unit) && hostOf(view, unit) && `with ${hostOf(view, unit)?.name}`,
        unit.held && 'must hold',
        unit.arrival &&
          (waitsForCall(unit) ? 'waits to be called' : `arrives on turn ${unit.arrival.turn}`),
      ])}
      <li>
        <button
          class="quiet list-button"
          disabled={!isPresent(unit)}
          onclick={() => onpick(unit.id)}
        >
          <SideMark {side} />
          <span class="fill">
            {unit.name}
            <small class="muted">
              {unit.exited
                ? 'marched off'
                : isStanding(unit)
                  ? notes.filter(Boolean).join(', ')
                  : 'lost'}
            </small>
          </span>
          <span class="muted">{unit.at ?? ''}</span>
          <span>{unit.dummy ? '–' : isBareBase(unit) ? '?' : `${unit.sp}/${unit.startSp}`}</span>
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<Tabs label="Records" tabs={['Log', 'Units', 'Briefing']} bind:current={tab}>
  {#if tab === 'Log'}
    <Log battle={game.battle} {viewer} {reasons} />
  {:else if tab === 'Units'}
    {#each SIDES as side (side)}{@render unitList(side)}{/each}
  {:else}
    <div class="briefing stack">
      {#if viewer === 'public'}
        <p class="muted">Each side’s briefings are secret. Tick Peek to read your own.</p>
      {/if}
      <Briefings {view} />
      {#if !view.verdict}<Players {game} {view} />{/if}
    </div>
  {/if}
</Tabs>
{#if view.seats.some(Boolean)}
  <label class="row muted small">
    <input
      type="checkbox"
      bind:checked={() => reasons, (on) => (reasonsChosen.value = on ? 'logged' : 'hidden')}
    /> Log the computer's reasons
  </label>
{:else if view.acting !== null}
  <label class="row muted small" title="Its briefings, fire plans, reinforcements and cards">
    <input type="checkbox" bind:checked={() => peeking, onpeek} /> Peek at {possessive(
      shortSideName(view, view.acting),
    )}
    secrets
  </label>
{/if}

<style>
  ul + ul {
    margin-top: 0.5rem;
  }

  li button {
    padding: 0.1rem 0.3rem;
    font-size: 0.92rem;
    outline-offset: -2px;
  }

  .briefing {
    font-size: 0.92rem;
  }

  /* In a short window the panel scrolls, and this stays at its foot. */
  label {
    position: sticky;
    bottom: -0.5rem;
    margin-block: -0.25rem -0.5rem;
    padding-block: 0.25rem 0.5rem;
    background: var(--surface);
  }
</style>
