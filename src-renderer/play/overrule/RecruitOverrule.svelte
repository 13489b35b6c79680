<script lang="ts">
  import { hasBoard } from '#shared/battle/battlefield/battlefields';
  import type { Action } from '#shared/battle/state/actions';
  import { armyOf, sideName } from '#shared/battle/state/units';
  import { gridOf } from '#shared/grid/grid';
  import { parseSquare } from '#shared/grid/square';
  import { SIDES, type Side } from '#shared/rules/schema/side';
  import { startingStrength, strengthOf } from '#shared/rules/strength';
  import CommandField from './CommandField.svelte';
  import OverruleForm from './OverruleForm.svelte';
  import PlaceFields from './PlaceFields.svelte';
  import type { OverruleProps } from './topic';

  const { suggested = '', ...common }: OverruleProps & { suggested?: string } = $props();
  const { view } = $derived(common);
  const { ruleset } = $derived(view);

  let name = $derived(suggested);
  let side = $state<Side>(0);
  let chosen = $state(0);
  let initiative = $state<number | null>(null);
  let sp = $state<number | null>(null);
  let at = $state('');
  let facing = $derived(gridOf(view.board).facingFrom(view.setting.sides[side].edge));
  /** A command belongs to one side, so choosing the other side clears it. */
  let under = $derived<{ side: Side; command: string | null }>({ side, command: null });
  const type = $derived(ruleset.unitTypes[chosen]);

  function action(): Action {
    const square = parseSquare(at.trim()) ?? at.trim();
    return {
      type: 'addUnit',
      name: name.trim(),
      side,
      unitType: type?.id ?? 'none',
      ...(under.command !== null && { command: under.command }),
      ...(initiative !== null && { initiative }),
      ...(sp !== null && !type?.party && { sp }),
      ...(square !== '' && { at: square, facing }),
    };
  }

  function clear(): void {
    [name, initiative, at] = ['', null, ''];
  }
</script>

<OverruleForm {...common} title="Add a unit" confirm="Add" {action} onagain={clear}>
  <label>
    Name <input bind:value={name} required maxlength="200" autocomplete="off" data-first />
  </label>
  <label>
    Initiative
    <input
      type="number"
      min="0"
      max="999"
      placeholder={type?.initiative.toString()}
      bind:value={initiative}
    />
  </label>
  <label>
    Side
    <select bind:value={side}>
      {#each SIDES as one (one)}<option value={one}>{sideName(view, one)}</option>{/each}
    </select>
  </label>
  <label>
    Fights as
    <select bind:value={chosen}>
      {#each ruleset.unitTypes as { id, name }, index (id)}<option value={index}>
          {name}
        </option>{/each}
    </select>
  </label>
  <CommandField
    army={view.setting.sides[side]}
    bind:command={() => under.command, (command) => (under = { side, command })}
  />
  {#if hasBoard(view)}<PlaceFields {view} bind:at bind:facing />{/if}
  {#if type && !type.party}
    <label>
      {strengthOf(ruleset).word}
      <input
        type="number"
        min="1"
        max="99999"
        placeholder={String(startingStrength(ruleset, type))}
        bind:value={sp}
      />
    </label>
  {/if}
  <p class="full-width muted" aria-live="polite">
    {sideName(view, side)}: {armyOf(view, side)
      .map(({ name }) => name)
      .join(', ') || 'nobody yet'}.
  </p>
</OverruleForm>
