<script lang="ts">
  import type { Action } from '#shared/battle/action';
  import type { Amendment } from '#shared/battle/overrule/events';
  import type { Unit } from '#shared/battle/state';
  import { armyOf, hasBoard, initiativeOf, sideName, strengthWord } from '#shared/battle/units';
  import { parseSquare } from '#shared/grid/square';
  import { SIDES } from '#shared/model/side';
  import OverruleForm from './OverruleForm.svelte';
  import PlaceFields from './PlaceFields.svelte';
  import type { OverruleProps } from './matter';

  interface Props extends OverruleProps {
    unit: Unit;
    onswitch: (unit: string) => void;
    /** The host would rather point at its new square. */
    onplace?: (unit: string) => void;
  }

  const { unit, onswitch, onplace, ...common }: Props = $props();
  const { view } = $derived(common);

  let name = $derived(unit.name);
  let sp = $derived(unit.sp);
  let initiative = $derived(initiativeOf(view, unit));
  let markers = $derived(unit.markers);
  let at = $derived<string>(unit.at ?? '');
  let facing = $derived(unit.facing);

  function toggle(id: string): void {
    markers = markers.includes(id) ? markers.filter((one) => one !== id) : [...markers, id];
  }

  function action(): Action {
    const square = parseSquare(at.trim()) ?? at.trim();
    const changes: Amendment = {
      ...(name.trim() !== unit.name && { name: name.trim() }),
      ...(sp !== unit.sp && { sp }),
      ...(markers.toSorted().join() !== unit.markers.toSorted().join() && { markers }),
      ...(initiative !== initiativeOf(view, unit) && { initiative }),
      ...(square !== '' && square !== unit.at && { at: square }),
      ...(facing !== unit.facing && { facing }),
    };
    return { type: 'amend', unit: unit.id, changes };
  }
</script>

<OverruleForm {...common} title="Overrule a unit" confirm="Apply" {action}>
  <label>
    Unit
    <select bind:value={() => unit.id, onswitch}>
      {#each SIDES as side (side)}
        <optgroup label={sideName(view, side)}>
          {#each armyOf(view, side) as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </optgroup>
      {/each}
    </select>
  </label>
  <label>
    Name <input bind:value={name} required maxlength="200" data-first={unit.party && ''} />
  </label>
  <label>
    {strengthWord(view, unit.id)}, of {unit.startSp}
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
  <label>
    Initiative <input type="number" min="0" max="999" required bind:value={initiative} />
  </label>
  {#if hasBoard(view)}<PlaceFields bind:at bind:facing />{/if}
  <div class="whole row" role="group" aria-label="Markers">
    {#each view.ruleset.markers as { id, name } (id)}
      <label class="row">
        <input type="checkbox" checked={markers.includes(id)} onchange={() => toggle(id)} />
        {name}
      </label>
    {/each}
  </div>
  {#if onplace && unit.at}
    <button type="button" class="whole" onclick={() => onplace(unit.id)}>Move on the board</button>
  {/if}
  {#snippet extras(attempt)}
    <button
      class="remove"
      title="It does not count as a loss"
      onclick={() => attempt({ type: 'removeUnit', unit: unit.id })}
    >
      Remove
    </button>
  {/snippet}
</OverruleForm>

<style>
  div {
    flex-wrap: wrap;
    gap: 0.3rem 1rem;
  }

  .remove {
    margin-right: auto;
    color: var(--danger);
  }
</style>
