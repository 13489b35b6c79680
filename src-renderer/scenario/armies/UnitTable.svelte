<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { commandMark } from '#shared/art/base';
  import type { Costs } from '#shared/edit/scenario/roster';
  import { removeCommand } from '#shared/edit/scenario/units';
  import type { Side } from '#shared/rules/schema/side';
  import type { Editor } from '../editor.svelte';
  import NameInput from './NameInput.svelte';
  import UnitRow from './UnitRow.svelte';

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
</script>

<table>
  <thead>
    <tr class="eyebrow">
      <th scope="col" colspan="2">Unit</th>
      <th scope="col">{ids.length > 0 ? 'Command' : 'Type'}</th>
      <th scope="col">Square</th>
      <th scope="col" class="points">Points</th>
      <th scope="col"><span class="visually-hidden">Copy or delete</span></th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { key, command, unit } (key)}
      {#if unit}
        <UnitRow {editor} {unit} points={costs.ofUnit(unit.value)} />
      {:else}
        <tr class="command">
          <th scope="rowgroup" colspan="4">
            {#if command}
              <div class="row">
                <span class="mark" title="The mark on its bases">
                  {commandMark(commands.value, command.value.id)}
                </span>
                <NameInput label="Name of the command" of={command.at('name')} />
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
</style>
