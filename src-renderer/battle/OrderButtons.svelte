<script lang="ts">
  import { concerns, momentsAt } from '#shared/battle/fighting/moments';
  import { needsRally, rallyTest } from '#shared/battle/fighting/rally';
  import { callsUnits } from '#shared/battle/history/decisions';
  import type { Placed } from '#shared/battle/movement/ground';
  import { contextOnBoard } from '#shared/battle/orders/facts';
  import { abilitiesOf } from '#shared/battle/orders/legality';
  import { mustAttack } from '#shared/battle/orders/wholeOrders';
  import { refuseByStage } from '#shared/battle/sequences/bars';
  import type { Situation } from '#shared/battle/state/state';
  import { isMovingOn } from '#shared/battle/state/units';
  import { describePool } from '#shared/combat/pool';
  import { UNIT_ACTION_WORDS } from '../play/wording';
  import type { OrderDraft } from '../session/orderDraft';
  import { percent } from '../ui/format';
  import type { Commander } from './commander.svelte';

  interface Props {
    view: Situation;
    commander: Commander;
    draft: OrderDraft;
    unit: Placed;
  }

  const { view, commander, draft, unit }: Props = $props();
  const kinds = $derived(
    abilitiesOf(view, unit).filter(
      (kind) => (kind !== 'rally' || needsRally(view, unit)) && !refuseByStage(view, [kind]),
    ),
  );
  const isBound = $derived(!draft.to && mustAttack(view, unit));
  const ticks = $derived(draft.ticked?.map((modifier) => ({ unit: unit.id, modifier })));
  /** A rally by procedure has its odds in the other panel. */
  const rally = $derived(
    momentsAt(view.ruleset, 'rally').some((moment) => concerns(moment, unit))
      ? null
      : rallyTest(view, contextOnBoard(view, unit, {}, ticks)),
  );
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
      title={refusal ?? (kind === 'rally' && rally ? describePool(rally.pool) : undefined)}
      aria-pressed={kind === 'rally' || kind === 'leave' ? undefined : draft.kind === kind}
      onclick={() => commander.choose(kind)}
    >
      {UNIT_ACTION_WORDS[kind].label}
      {kind === 'rally' && rally && refusal === null ? percent(rally.chance) : ''}
      <kbd aria-hidden="true">{UNIT_ACTION_WORDS[kind].key}</kbd>
    </button>
  {/each}
  <!-- Where one unit is called at a time, ending the go is the same thing, and has its own button. -->
  {#if !callsUnits(view) && !commander.gathering}
    <button
      data-once
      class={{ primary: draft.to ?? draft.facing }}
      disabled={isBound}
      title={isBound ? 'It must attack in this stage' : undefined}
      onclick={() => commander.finish()}
    >
      {(draft.to ?? draft.facing) || isMovingOn(unit) ? 'Done' : 'Hold'}
      <kbd aria-hidden="true">D</kbd>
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
