<script lang="ts">
  import { pickableTable } from '#shared/battle/fighting/picking';
  import { computerToAct } from '#shared/battle/history/decisions';
  import type { Battle } from '#shared/battle/history/history';
  import type { Action } from '#shared/battle/state/actions';
  import { sideName } from '#shared/battle/state/units';
  import type { View } from '#shared/battle/view';
  import type { Owed } from '#shared/dice/requests';
  import { blowFor, isDice } from '#shared/dice/roll';
  import CardFinder from '../cards/CardFinder.svelte';
  import Choices from './Choices.svelte';
  import DiceEntry from './DiceEntry.svelte';
  import ResultPicker from './ResultPicker.svelte';
  import RolledSoFar from './RolledSoFar.svelte';
  import UnitChoice from './UnitChoice.svelte';

  interface Props {
    battle: Battle;
    view: View;
    request: Owed;
    /** Results are being picked from the table, in place of dice. */
    picking?: boolean;
    /** Enter has just ended a roll, so one more may be a slip and must not answer a question. */
    afterDice?: boolean;
    onact: (action: Action) => void;
  }

  let {
    battle,
    view,
    request,
    picking = $bindable(false),
    afterDice = false,
    onact,
  }: Props = $props();
  const table = $derived(pickableTable(view, request));
  const rolled = $derived(view.rolled.filter(isDice));
  /** The striker rolls first, so a blow's first roll bears its name. */
  const striker = $derived(rolled.find(({ blow }) => blow === blowFor(request))?.who);
</script>

{#if view.choice}
  {#key request}
    <UnitChoice
      {view}
      choice={view.choice}
      onchoose={(choice) => onact({ type: 'answer', choice })}
    />
  {/key}
{:else if request.kind === 'question' && computerToAct(view)}
  <p>The computer is choosing. {request.text}</p>
{:else if request.kind === 'question' ? request.hand : request.card}
  <RolledSoFar {battle} {view} />
  {#key request}<CardFinder {view} {request} onreply={onact} />{/key}
{:else if request.kind === 'question'}
  {#key request}
    <Choices
      title={request.text}
      choices={request.choices}
      fromOne={request.choices[0] === '1' || request.moves !== undefined}
      armies={request.sides?.map((side) =>
        side === null ? null : { side, name: sideName(view, side) },
      )}
      onenter={afterDice || request.moves ? () => undefined : undefined}
      onchoose={(choice) => onact({ type: 'answer', choice })}
    />
  {/key}
{:else if table && picking}
  {#key request}
    <ResultPicker
      who={striker ?? request.who}
      {table}
      ruleset={view.ruleset}
      onpick={(picks) => onact({ type: 'pick', picks })}
      oncancel={() => (picking = false)}
    />
  {/key}
{:else}
  <DiceEntry {request} onreply={onact} onpick={table ? () => (picking = true) : undefined}>
    <RolledSoFar {battle} {view} />
  </DiceEntry>
{/if}
