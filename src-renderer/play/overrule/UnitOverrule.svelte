<script lang="ts">
  import { hasBoard } from '#shared/battle/battlefield/battlefields';
  import { startAfter } from '#shared/battle/engine/strength';
  import { verdictOnBreaking } from '#shared/battle/fighting/victory';
  import type { Action } from '#shared/battle/state/actions';
  import type { Amendment } from '#shared/battle/state/events';
  import type { Unit } from '#shared/battle/state/state';
  import {
    armyOf,
    initiativeOf,
    isPresent,
    sideName,
    strengthWord,
    waitsForCall,
  } from '#shared/battle/state/units';
  import { parseSquare } from '#shared/grid/square';
  import { isInFog, isUnknown } from '#shared/present/fog';
  import { SIDES } from '#shared/rules/schema/side';
  import CommandField from './CommandField.svelte';
  import OverruleForm from './OverruleForm.svelte';
  import PlaceFields from './PlaceFields.svelte';
  import type { OverruleProps } from './topic';

  interface Props extends OverruleProps {
    unit: Unit;
    onswitch: (unit: string) => void;
    /** Given if the view may hide units. Shows them, and returns whether there are any. */
    onreveal?: () => boolean;
    /** Lets the host pick the unit's new square on the board instead of typing it. */
    onplace?: (unit: string) => void;
    /** The host wants to heal or hurt a party's members. */
    ontend?: (unit: string) => void;
  }

  const { unit, onswitch, onreveal, onplace, ontend, ...common }: Props = $props();
  const { view } = $derived(common);
  const counts = $derived(strengthWord(view, unit.id));
  const square = $derived(hasBoard(view) ? (unit.arrival?.square ?? unit.at) : null);

  // A number field holds `null` while it is empty.
  let name = $derived(unit.name);
  let sp = $derived<number | null>(unit.sp);
  /** The starting strength that the host typed, if any. Switching to another unit clears it. */
  let stated = $derived<{ unit: string; startSp?: number | null }>({ unit: unit.id });
  let initiative = $derived(initiativeOf(view, unit));
  let command = $derived(unit.command);
  const due = $derived(waitsForCall(unit) ? undefined : unit.arrival?.turn);
  let arrives = $derived<number | null | undefined>(due);
  let markers = $derived(unit.markers);
  let at = $derived<string>(square ?? '');
  let facing = $derived(unit.facing);

  let noneDue = $state(false);

  const usualStart = $derived(startAfter(unit, sp ?? unit.sp));
  const startSp = $derived(stated.startSp ?? usualStart);

  const amended = $derived({ ...unit, sp: sp ?? unit.sp, startSp });
  const lost = $derived(startSp - amended.sp);
  const breaks = $derived.by(() => {
    const { state } = common;
    // The strength that it would take would tell how much is concealed.
    return (
      !isInFog(view, unit.side) &&
      !state.verdict &&
      verdictOnBreaking({ ...state, units: { ...state.units, [unit.id]: amended } })
    );
  });

  function toggle(id: string): void {
    markers = markers.includes(id) ? markers.filter((one) => one !== id) : [...markers, id];
  }

  function action(more: Amendment = {}): Action {
    const typed = parseSquare(at.trim()) ?? at.trim();
    const changes: Amendment = {
      ...(name.trim() !== unit.name && { name: name.trim() }),
      ...(sp !== null && sp !== unit.sp && { sp }),
      ...(startSp !== usualStart && { startSp }),
      ...(command !== unit.command && { command }),
      ...(typeof arrives === 'number' && arrives !== due && { arrives }),
      ...(markers.toSorted().join() !== unit.markers.toSorted().join() && { markers }),
      ...(initiative !== initiativeOf(view, unit) && { initiative }),
      ...(typed !== '' && typed !== square && { at: typed }),
      ...(facing !== unit.facing && { facing }),
    };
    return { type: 'amend', unit: unit.id, changes: { ...changes, ...more } };
  }
</script>

<OverruleForm {...common} title="Overrule a unit" confirm="Apply" {action}>
  <label>
    Unit
    <select bind:value={() => unit.id, onswitch}>
      {#each SIDES as side (side)}
        <optgroup label={sideName(view, side)}>
          {#each armyOf(view, side).filter((one) => !isUnknown(one)) as one (one.id)}
            {const when = $derived(waitsForCall(one) ? 'when called' : `turn ${one.arrival?.turn}`)}
            <option value={one.id}>{one.arrival ? `${one.name} (${when})` : one.name}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
  </label>
  <label>
    Name <input bind:value={name} required maxlength="200" data-first={unit.party && ''} />
  </label>
  <label>
    {counts}
    <input
      type="number"
      min="0"
      max="99999"
      required
      bind:value={sp}
      disabled={unit.party !== undefined}
      data-first
    />
  </label>
  {#if unit.arrival}
    <label>
      Comes on in turn <input
        type="number"
        required={due !== undefined}
        placeholder="When called"
        bind:value={arrives}
      />
    </label>
  {:else}
    <label>
      Starting strength
      <input
        type="number"
        min="1"
        max="99999"
        placeholder={String(usualStart)}
        bind:value={
          () => (stated.startSp === undefined ? usualStart : stated.startSp),
          (typed) => (stated = { ...stated, startSp: typed })
        }
      />
    </label>
  {/if}
  <p class={['full-width', breaks ? 'warning' : 'muted']} aria-live="polite">
    {#if unit.arrival}
      It has yet to come on, so a change of strength is no loss.
    {:else if lost > 0}
      It counts as having lost {lost} of {startSp}
      {counts}.
    {:else}
      It counts as having lost nothing.
    {/if}
    {#if breaks}<strong>This breaks {sideName(view, unit.side)} and ends the battle.</strong>{/if}
  </p>
  <label>
    Initiative <input type="number" min="0" max="999" required bind:value={initiative} />
  </label>
  <CommandField army={view.setting.sides[unit.side]} bind:command />
  {#if hasBoard(view)}<PlaceFields {view} bind:at bind:facing />{/if}
  <div class="full-width row" role="group" aria-label="Markers">
    {#each view.ruleset.markers as { id, name } (id)}
      <label class="row">
        <input type="checkbox" checked={markers.includes(id)} onchange={() => toggle(id)} />
        {name}
      </label>
    {/each}
  </div>
  <div class="full-width row more">
    {#if onplace && unit.at}
      <button type="button" onclick={() => onplace(unit.id)}>Move on the board</button>
    {/if}
    {#if ontend && unit.party && unit.sp > 0}
      <button type="button" onclick={() => ontend(unit.id)}>Heal or hurt members</button>
    {/if}
    {#if onreveal}<button type="button" aria-live="polite" onclick={() => (noneDue = !onreveal())}>
        {view.sight === undefined
          ? noneDue
            ? 'No reinforcements are due'
            : 'Show reinforcements'
          : noneDue
            ? 'Every unit is in view'
            : 'Show concealed units and reinforcements'}
      </button>{/if}
  </div>
  {#snippet extras(attempt)}
    <button
      class="remove"
      title="It does not count as a loss"
      onclick={() => attempt({ type: 'removeUnit', unit: unit.id })}
    >
      Remove
    </button>
    {#if unit.concealed && isPresent(unit)}
      <button onclick={() => attempt({ type: 'reveal', unit: unit.id })}>Reveal</button>
    {/if}
    {#if unit.arrival}
      <button onclick={() => attempt(action({ arrives: view.turn }))}>Bring on now</button>
    {/if}
  {/snippet}
</OverruleForm>

<style>
  div {
    flex-wrap: wrap;
    gap: 0.3rem 1rem;
  }

  .more button {
    flex: 1;
  }

  .remove {
    margin-right: auto;
    color: var(--danger);
  }
</style>
