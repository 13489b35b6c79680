<script lang="ts">
  import { flushSync } from 'svelte';
  import { testsBefore } from '#shared/battle/engine/orders';
  import type { Blow } from '#shared/battle/fighting/engagement';
  import { mechanicOf } from '#shared/combat/mechanics';
  import type { DiceRequest } from '#shared/dice/requests';
  import type { Order } from '#shared/rules/schema/order';
  import type { Ruleset } from '#shared/rules/schema/ruleset';
  import RoundPlanner from '../play/party/RoundPlanner.svelte';
  import { diceSource } from '../session/game.svelte';
  import { digitFor, isDialogOpen, isFreeKey, isTextField, shortcutKey } from '../ui/keys';
  import Fight from './Fight.svelte';
  import Move from './Move.svelte';
  import Rally from './Rally.svelte';
  import type { UmpireDesk } from './desk.svelte';
  import { passKey } from './keyboard';

  const { desk, order }: { desk: UmpireDesk; order: Order } = $props();
  const { view, actor, blows, declares, commanded } = $derived(desk);
  const canPick = $derived(!declares && blows.some(({ method }) => mechanicOf(method).picks));
  const { firstOwed } = $derived(desk);
  const firstRoll = $derived(
    firstOwed?.kind === 'dice' ? firstOwed : blows[0] && firstDiceOf(blows[0], view.ruleset),
  );
  /** Digits typed now would be taken as the answer to a question, or as a card. */
  const asksFirst = $derived(firstOwed?.kind === 'question' || firstRoll?.card === true);
  /** Letters tick the facts here, so symbols cannot be typed straight away as digits can. */
  const hasSymbols = $derived(
    !declares && !asksFirst && firstRoll?.symbols?.some((face) => typeof face === 'string'),
  );
  const isTested = $derived(desk.inTurn && testsBefore(view, order).length > 0);
  /** A test is rolled as soon as the order is given, even one that is only declared. */
  const rolls = $derived(isTested || (!declares && order.deed !== undefined));
  const verb = $derived(rolls ? 'Roll' : declares ? 'Declare' : 'Move');
  const blank: Order = $derived({ unit: actor?.id ?? '' });
  /** The keyboard is in one of the figures, so digits are not dice. */
  let inFigure = $state(false);
  let card: HTMLElement | undefined = $state();

  function firstDiceOf({ method, strike }: Blow, rules: Ruleset): DiceRequest | undefined {
    const rolling = mechanicOf(method).resolve(method, strike, rules);
    let next = rolling.next();
    while (!next.done && next.value.kind === 'pick') next = rolling.next([]);
    return !next.done && next.value.kind === 'dice' ? next.value : undefined;
  }

  function go(): void {
    if (commanded.length > 0) desk.planning = true;
    else desk.give(order);
  }

  function withRealDice(picking: boolean): void {
    diceSource.value = 'table';
    desk.give(order);
    desk.picking = picking;
  }

  function beginTyping(event: KeyboardEvent): void {
    withRealDice(false);
    // This key is the first die, and its field must be there to take it.
    flushSync();
    const field = document.activeElement;
    // The card is gone by now, and its own `view` with it.
    if (!desk.view.owed || !isTextField(field)) event.preventDefault();
    // On an AZERTY or Czech layout the browser would type a sign, so the field must read the key.
    else if (event.key !== digitFor(event)) passKey(event, field);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (isDialogOpen() || event.defaultPrevented || event.repeat) return;
    if (digitFor(event) && isFreeKey(event) && rolls && !asksFirst) return beginTyping(event);
    if (key === '=' && isFreeKey(event) && !declares && !asksFirst && firstRoll?.counts)
      return beginTyping(event);
    if (key === 'Escape') desk.back();
    else if (key === ' ' && hasSymbols && target === card) withRealDice(false);
    else if (
      key === 'Enter' &&
      !(target instanceof HTMLButtonElement && target.ariaPressed !== 'true')
    )
      go();
    else if (shortcutKey(event) === 'T' && isFreeKey(event) && canPick) withRealDice(true);
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div
  class="order stack fill scrolls"
  tabindex="-1"
  onfocusin={({ target }) => (inFigure = isTextField(target))}
  onfocusout={() => (inFigure = false)}
  bind:this={card}
  {@attach (element) => element.focus()}
>
  {#if order.deed && 'target' in order.deed}
    <Fight {desk} {order} attack={order.deed} />
  {:else if actor && order.deed}
    <Rally {desk} {order} unit={actor} />
  {:else if actor}
    <Move {desk} {order} unit={actor} />
  {/if}
</div>
<div class="row">
  <button class="primary" onclick={go}>
    {commanded.length > 0 ? 'Plan the round' : verb}
    <kbd aria-hidden="true" class={{ idle: inFigure }}>Enter</kbd>
  </button>
  {#if canPick}
    <button onclick={() => withRealDice(true)}>
      Pick the result <kbd aria-hidden="true">T</kbd>
    </button>
  {/if}
  {#if hasSymbols}
    <button onclick={() => withRealDice(false)}>
      Type the symbols <kbd aria-hidden="true">Space</kbd>
    </button>
  {/if}
  <p class="muted">
    {#if inFigure}
      Enter sets the figure
    {:else if asksFirst}
      There is a question before the dice.
    {:else if declares}
      It is rolled once all have declared.
    {:else if firstRoll?.counts}
      or {hasSymbols ? '' : 'just type the dice, or'} <kbd>=</kbd> for a count
    {:else if rolls && !hasSymbols}
      or just type the dice
    {/if}
  </p>
  <button class="quiet" onclick={() => desk.back()}>Back <kbd aria-hidden="true">Esc</kbd></button>
</div>
{#if desk.planning}
  <RoundPlanner
    {view}
    title="{blows[0]?.striker.name} → {blows[0]?.target.name}"
    order={blank}
    {commanded}
    blowsOf={({ tactics }) => desk.blowsWith(tactics)}
    words={{ confirm: verb, cancel: 'Cancel' }}
    onconfirm={({ tactics }) => desk.give(order, tactics)}
    oncancel={() => (desk.planning = false)}
  />
{/if}

<style>
  .order {
    outline: none;
  }

  p {
    flex: 1;
    font-size: 0.9rem;
  }

  .idle {
    visibility: hidden;
  }

  button {
    flex: none;
  }
</style>
