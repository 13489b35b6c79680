<script lang="ts">
  import { rallyTest } from '#shared/battle/fighting/rally';
  import { callsUnits } from '#shared/battle/history/decisions';
  import type { Placed } from '#shared/battle/movement/ground';
  import { contextOnBoard } from '#shared/battle/orders/facts';
  import { abilitiesOf } from '#shared/battle/orders/legality';
  import type { Situation } from '#shared/battle/state/state';
  import { markersOf } from '#shared/battle/state/units';
  import { describePool } from '#shared/combat/pool';
  import { UNIT_ACTION_WORDS } from '../play/wording';
  import type { OrderDraft } from '../session/game.svelte';
  import { percent } from '../ui/format';
  import type { Commander } from './commander.svelte';

  interface Props {
    view: Situation;
    commander: Commander;
    draft: OrderDraft;
    unit: Placed;
  }

  const { view, commander, draft, unit }: Props = $props();
  const shaken = $derived(markersOf(view, unit).some(({ clears }) => clears === 'rally'));
  const kinds = $derived(abilitiesOf(view, unit).filter((kind) => kind !== 'rally' || shaken));
  const ticks = $derived(draft.ticked?.map((modifier) => ({ unit: unit.id, modifier })));
  const rally = $derived(rallyTest(view, contextOnBoard(view, unit, {}, ticks)));
  const byHand = $derived(
    view.ruleset.modifiers.filter(({ when }) => when.some(({ test }) => test === 'byHand')),
  );

  function tick(modifier: string, on: boolean): void {
    const others = (draft.ticked ?? []).filter((one) => one !== modifier);
    commander.draft = { ...draft, ticked: on ? [...others, modifier] : others };
  }
</script>

<div class="orders" role="group" aria-label="Orders">
  {#each kinds as kind (kind)}
    {const refusal = $derived(commander.refusal(kind))}
    <button
      data-once
      disabled={refusal !== null}
      title={refusal ?? (kind === 'rally' ? describePool(rally.pool) : undefined)}
      aria-pressed={kind === 'rally' || kind === 'leave' ? undefined : draft.kind === kind}
      onclick={() => commander.choose(kind)}
    >
      {UNIT_ACTION_WORDS[kind].label}
      {kind === 'rally' && refusal === null ? percent(rally.chance) : ''}
      <kbd aria-hidden="true">{UNIT_ACTION_WORDS[kind].key}</kbd>
    </button>
  {/each}
  <!-- Where one unit is called at a time, ending the go is the same thing, and has its own button. -->
  {#if !callsUnits(view) && !commander.gathering}
    <button
      data-once
      class={{ primary: draft.to ?? draft.facing }}
      onclick={() => commander.finish()}
    >
      {(draft.to ?? draft.facing) ? 'Done' : 'Hold'} <kbd aria-hidden="true">D</kbd>
    </button>
  {/if}
</div>
{#each byHand as { id, label } (id)}
  <label class="row">
    <input
      type="checkbox"
      checked={draft.ticked?.includes(id) ?? false}
      onchange={(event) => tick(id, event.currentTarget.checked)}
    />
    {label}
  </label>
{/each}

<style>
  .orders {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  button {
    flex: auto;
    gap: 0.25rem;
    padding: 0.25rem 0.35rem;
    font-size: 0.92rem;
  }
</style>
