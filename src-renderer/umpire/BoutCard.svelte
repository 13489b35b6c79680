<script lang="ts">
  import { flushSync } from 'svelte';
  import type { Bout } from '#shared/model/bout';
  import type { Order } from '#shared/model/order';
  import { diceSource } from '../session/game.svelte';
  import { isDialogOpen, isFreeKey } from '../ui/keys';
  import RoundPlanner from '../ui/party/RoundPlanner.svelte';
  import Fight from './Fight.svelte';
  import Rally from './Rally.svelte';
  import type { Desk } from './desk.svelte';

  const { desk, bout }: { desk: Desk; bout: Bout } = $props();
  const { view, actor, blows, declares, commanded } = $derived(desk);
  const canPick = $derived(!declares && blows.some(({ table }) => table.mechanic !== 'oneRoll'));
  const verb = $derived(declares ? 'Declare' : 'Roll');
  const blank: Order = $derived({ unit: actor?.id ?? '' });

  function go(): void {
    if (commanded.length > 0) desk.planning = true;
    else desk.give(bout);
  }

  function withRealDice(picking: boolean): void {
    diceSource.value = 'table';
    desk.give(bout);
    desk.picking = picking;
    // The dice field must have the focus before this key's digit is typed.
    flushSync();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (isDialogOpen() || event.defaultPrevented || event.repeat) return;
    if (/^\d$/.test(key) && isFreeKey(event) && !declares) return withRealDice(false);
    if (key === 'Escape') desk.back();
    else if (
      key === 'Enter' &&
      !(target instanceof HTMLButtonElement && target.ariaPressed !== 'true')
    )
      go();
    else if (key.toUpperCase() === 'T' && isFreeKey(event) && canPick) withRealDice(true);
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div class="bout stack" tabindex="-1" {@attach (card) => card.focus()}>
  {#if 'enemy' in bout}
    <Fight {desk} {bout} />
  {:else if actor}
    <Rally {desk} {bout} unit={actor} />
  {/if}
</div>
<div class="row">
  <button class="primary" onclick={go}>
    {commanded.length > 0 ? 'Plan the round' : verb} <kbd aria-hidden="true">Enter</kbd>
  </button>
  {#if canPick}
    <button onclick={() => withRealDice(true)}>
      Pick the result <kbd aria-hidden="true">T</kbd>
    </button>
  {/if}
  <p class="muted">{declares ? 'It is rolled once all have declared.' : 'or just type the dice'}</p>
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
    onconfirm={({ tactics }) => desk.give(bout, tactics)}
    oncancel={() => (desk.planning = false)}
  />
{/if}

<style>
  .bout {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    outline: none;
  }

  p {
    flex: 1;
    font-size: 0.9rem;
  }

  button {
    flex: none;
  }
</style>
