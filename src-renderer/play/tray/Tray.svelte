<script lang="ts">
  import type { BattleEvent, EventOf } from '#shared/battle/state/events';
  import type { Situation } from '#shared/battle/state/state';
  import { sideName } from '#shared/battle/state/units';
  import { workingView } from '#shared/combat/mechanics';
  import { describePool } from '#shared/combat/pool';
  import { handful } from '#shared/combat/views';
  import { unitName } from '#shared/present/narration/line';
  import {
    describeRun,
    drewBlank,
    isMomentRun,
    isNotable,
    subjectOfRun,
  } from '#shared/present/narration/moments';
  import {
    combatantName,
    describeFall,
    describeHandRoll,
    describeStrike,
  } from '#shared/present/narration/narrate';
  import { SIDES } from '#shared/rules/schema/side';
  import DiceRow from './DiceRow.svelte';
  import Die from './Die.svelte';
  import Moment from './Moment.svelte';
  import Working from './Working.svelte';

  const { view, events }: { view: Situation; events: readonly BattleEvent[] } = $props();

  /** With more rolls than this, moments keep to a line or two each, so that all are in sight. */
  const MOST_IN_FULL = 2;
  const rolls = $derived(events.filter(({ type }) => type === 'struck' || type === 'rolledOn'));

  /** A fight's working may fill the panel, so what came after it is summed up at the top. */
  const sequels = $derived.by(() => {
    const fought = rolls.findIndex(({ type }) => type === 'struck');
    const later = fought < 0 || rolls.length <= MOST_IN_FULL ? [] : rolls.slice(fought);
    return later.filter(isMomentRun).filter((run) => isNotable(view, run) && !drewBlank(view, run));
  });

  /** Any click or key skips to the end of the animation. */
  let tray: HTMLElement | undefined = $state();
  function skip(): void {
    for (const animation of tray?.getAnimations({ subtree: true }) ?? []) animation.finish();
  }
</script>

<svelte:window onpointerdowncapture={skip} onkeydowncapture={skip} />

{#snippet title(who: string, did: string)}
  <h3><strong class="side-colour">{who}</strong> {did}</h3>
{/snippet}

{#snippet working(event: EventOf<'struck' | 'rolledOn'>, pools?: string)}
  {#if event.picked}
    {const label = $derived(`Picked from ${event.working.table}`)}
    <Working steps={[{ kind: 'reading', label, text: event.result || 'No effect' }]} />
  {:else}
    {const { showsPools, steps } = $derived(workingView(event.working))}
    {#if showsPools && pools}<p class="pools muted">{pools}</p>{/if}
    <Working {steps} />
  {/if}
{/snippet}

<div class="tray" bind:this={tray}>
  {#if sequels.length > 0}
    <article class="stack" aria-label="What followed">
      {#each sequels as run (run)}
        {const { name } = $derived(subjectOfRun(view, run))}
        <p class="sequel highlight">
          {name && `${name} ·`}
          {run.working.table}: <strong>{describeRun(view, run)}</strong>
        </p>
      {/each}
    </article>
  {/if}
  {#each events as event (event)}
    {#if event.type === 'struck'}
      {const attack = $derived(describePool(event.striker.pool))}
      {const defence = $derived(describePool(event.target.pool))}
      <article class="stack side-{event.striker.side}">
        {@render title(combatantName(view, event, 'striker'), describeStrike(view, event))}
        {@render working(event, `${attack} against ${defence}`)}
      </article>
    {:else if isMomentRun(event)}
      <Moment {view} run={event} brief={rolls.length > MOST_IN_FULL} />
    {:else if event.type === 'cardPlayed' && event.how === 'drawn'}
      <article class="side-{event.card.force.side}">
        {@render title(event.card.name, 'was drawn')}
      </article>
    {:else if event.type === 'rolledOn'}
      <article class="stack side-{view.units[event.unit ?? '']?.side}">
        {@render title(
          event.unit ? unitName(view, event.unit) : 'The host',
          describeHandRoll(event),
        )}
        {@render working(event)}
      </article>
    {:else if event.type === 'chose'}
      <article class="side-{view.units[event.unit]?.side}">
        {@render title(unitName(view, event.unit), `chose ${event.text}`)}
      </article>
    {:else if event.type === 'shotFell'}
      {const { source, side } = $derived(event.plot)}
      <article class="stack side-{side}">
        {@render title(
          unitName(view, source.kind === 'gun' ? source.unit : null),
          describeFall(view, event),
        )}
        <Working steps={event.readings.flatMap((reading) => workingView(reading).steps)} />
      </article>
    {:else if event.type === 'rallied'}
      <article class="stack side-{view.units[event.unit]?.side}">
        {@render title(unitName(view, event.unit), event.success ? 'rallied' : 'failed to rally')}
        <p class="pools muted">{describePool(event.pool)}</p>
        <DiceRow
          {...handful(`Any ${event.needs}+`, event.dice, event.faces, { needs: event.needs })}
        />
      </article>
    {:else if event.type === 'initiativeThrown'}
      {#if event === events.find(({ type }) => type === event.type)}
        {@render title('', `Initiative, on a d${event.faces}`)}
      {/if}
      <p class="thrown row side-{event.side}">
        <strong>{event.who}</strong>
        {#each event.dice as face, index (index)}<Die {face} faces={event.faces} />{/each}
      </p>
    {:else if event.type === 'initiativeRolled'}
      <article class="stack side-{event.winner}">
        {#if event.winner === null}
          {@render title('', 'A tie for the initiative')}
        {:else}
          {@render title(sideName(view, event.winner), 'won the initiative')}
        {/if}
        {#each SIDES as side (side)}
          <DiceRow {...handful(sideName(view, side), event.dice[side], event.faces)} />
        {/each}
      </article>
    {/if}
  {/each}
</div>

<style>
  .tray {
    --beat: 0.24s;
  }

  article {
    gap: 0.25rem;
  }

  .tray > :global(article + article) {
    margin-top: 0.6rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--border);
  }

  h3 {
    font: inherit;
  }

  .thrown {
    --die: 1.3rem;

    margin-top: 2px;
    font-size: 0.9rem;
  }

  .thrown strong {
    flex: 1;
    color: var(--side);
    font-weight: inherit;
  }

  .sequel {
    padding: 0.2rem 0.5rem;
    border-radius: 6px;
    font-size: 0.9rem;
  }

  .pools {
    margin-top: -0.2rem;
    font-size: 0.82rem;
  }
</style>
