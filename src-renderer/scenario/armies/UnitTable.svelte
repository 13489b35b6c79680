<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Alert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { commandMark } from '#shared/art/base';
  import type { UnitDraft } from '#shared/edit/scenario/draft';
  import type { Costs } from '#shared/edit/scenario/roster';
  import { removeCommand, typeOfUnit } from '#shared/edit/scenario/units';
  import type { Side } from '#shared/rules/schema/side';
  import { capitalised } from '#shared/util/words';
  import type { Slot } from '../../ui/form/slot';
  import Portrait from '../Portrait.svelte';
  import type { Editor } from '../editor.svelte';
  import { profileWords } from '../unitTypes';
  import { commandChoices, copyUnit, removeFrom } from '../units';

  const { editor, side, costs }: { editor: Editor; side: Side; costs: Costs } = $props();
  const commands = $derived(editor.root.at('sides').at(side).at('commands'));
  const units = $derived(
    editor.root
      .at('units')
      .items()
      .filter(({ value }) => value.side === side),
  );
  const ids = $derived(commands.value.map(({ id }) => id));

  /** One flat list, so that a unit keeps its row, and the focus, when it changes command. */
  const rows = $derived.by(() => {
    const under = (id: string | null): typeof units =>
      units.filter(({ value }) => (ids.find((one) => one === value.command) ?? null) === id);
    return [...commands.items(), null].flatMap((command, at) => {
      const isRepeat = command !== null && ids.indexOf(command.value.id) < at;
      const members = isRepeat ? [] : under(command?.value.id ?? null);
      const isHeaded = command !== null || (ids.length > 0 && members.length > 0);
      return [
        ...(isHeaded ? [{ key: `command ${at}`, command, unit: null }] : []),
        ...members.map((unit) => ({ key: unit.path.join(), command: null, unit })),
      ];
    });
  });

  const choices = $derived(commandChoices(editor, side));

  /** Moving the row to its new command takes the focus from its list, so this gives it back. */
  async function assign(
    unit: Slot<UnitDraft>,
    id: string | null,
    list?: HTMLElement,
  ): Promise<void> {
    unit.at('command').set(id);
    await tick();
    list?.focus();
  }
</script>

{#snippet nameInput(label: string, of: Slot<string>)}
  <input
    data-drafted
    autocomplete="off"
    aria-label={label}
    aria-invalid={of.problems.length > 0}
    placeholder={of.problems[0]?.message}
    bind:value={() => of.value, (text) => of.set(text, true)}
  />
{/snippet}

{#snippet unitRow(unit: Slot<UnitDraft>)}
  {const { name, at, arrives, command } = $derived(unit.value)}
  {const type = $derived(typeOfUnit(editor.scenario, unit.value))}
  {let select = $state<HTMLElement>()}
  <tr class="unit">
    <td
      class="tight"
      title={type && `${type.name}: ${profileWords(type, editor.scenario.ruleset)}`}
    >
      {#if type}<Portrait
          figure={type.figure}
          picture={unit.value.picture ?? type.picture}
          {side}
          colour={editor.scenario.sides[side].colour}
        />{/if}
    </td>
    <td>{@render nameInput(`Name of the unit on ${at}`, unit.at('name'))}</td>
    <td class="kind">
      {#if choices.length > 1}
        <select
          aria-label="Command of {name}"
          bind:this={select}
          bind:value={() => command, (id) => assign(unit, id, select)}
        >
          {#each choices as { value, label }, index (index)}<option {value}>{label}</option>{/each}
        </select>
      {:else}
        <span class="muted">{type?.name}</span>
      {/if}
    </td>
    <td class="tight">
      <button
        class="quiet"
        title="Show {name} on the board"
        onclick={() => editor.reveal(unit.path)}
      >
        {at}{arrives === null ? '' : arrives === 'called' ? ', when called' : `, turn ${arrives}`}
        {#if unit.problems.length > 0}
          <Alert class="error" size="1em" role="img" aria-label="has problems" />
        {/if}
      </button>
    </td>
    <td class="tight points">{costs.ofUnit(unit.value)}</td>
    <td class="tight">
      <button
        class="quiet"
        data-once
        aria-label="Copy {name}"
        title="Copy"
        onclick={() => copyUnit(editor, unit.value)}
      >
        <Copy size="1em" />
      </button><button
        class="quiet"
        data-once
        aria-label="Delete {name}"
        title="Delete"
        onclick={() => removeFrom(editor, 'units', Number(unit.path[1]))}
      >
        <Trash size="1em" />
      </button>
    </td>
  </tr>
{/snippet}

<table>
  <thead>
    <tr class="eyebrow">
      <th scope="col" colspan="2">Unit</th>
      <th scope="col">{ids.length > 0 ? 'Command' : 'Type'}</th>
      <th scope="col">{capitalised(editor.cellWord)}</th>
      <th scope="col" class="points">Points</th>
      <th scope="col"><span class="visually-hidden">Copy or delete</span></th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { key, command, unit } (key)}
      {#if unit}
        {@render unitRow(unit)}
      {:else}
        <tr class="command">
          <th scope="rowgroup" colspan="4">
            {#if command}
              <div class="row">
                <span class="mark" title="The mark on its bases">
                  {commandMark(commands.value, command.value.id)}
                </span>
                {@render nameInput('Name of the command', command.at('name'))}
              </div>
            {:else}Under no command{/if}
          </th>
          <td class="points">{costs.ofCommand(command?.value.id ?? null)}</td>
          <td class="points">
            {#if command}
              {const label = $derived(`Disband ${command.value.name}, keeping its units`)}
              <button
                class="quiet"
                aria-label={label}
                title={label}
                onclick={() =>
                  editor.edit(commands.path, (draft) =>
                    removeCommand(draft, side, command.value.id),
                  )}
              >
                <X size="1em" />
              </button>
            {/if}
          </td>
        </tr>
      {/if}
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.2rem 0.3rem;
    text-align: left;
  }

  thead {
    border-bottom: 1px solid var(--border);
  }

  .points {
    text-align: right;
  }

  .command {
    height: 2.3rem;
    background: var(--raised);
    font-weight: 650;
  }

  .mark {
    flex: 0 0 1.6rem;
    border: 2px solid var(--side);
    border-radius: 0.3rem;
    text-align: center;
  }

  button {
    padding: 0.35rem;
  }

  .unit td {
    padding-block: 0.15rem;
  }

  .unit .points {
    font-variant-numeric: tabular-nums;
  }

  .unit button {
    vertical-align: middle;
  }

  .tight {
    width: 0;
    white-space: nowrap;
  }

  .kind {
    width: 9.5rem;
  }

  select {
    width: 100%;
    padding: 0.2rem;
  }

  input {
    width: 100%;
    padding: 0.2rem 0.4rem;
  }

  input::placeholder {
    color: var(--danger);
  }
</style>
