<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Alert from '@lucide/svelte/icons/triangle-alert';
  import { tick } from 'svelte';
  import type { UnitDraft } from '#shared/edit/scenario/draft';
  import { typeOfUnit } from '#shared/edit/scenario/units';
  import type { Slot } from '../../ui/form/slot';
  import Portrait from '../Portrait.svelte';
  import type { Editor } from '../editor.svelte';
  import { profileWords } from '../unitTypes';
  import { commandChoices, copyUnit, removeFrom } from '../units';
  import NameInput from './NameInput.svelte';

  const { editor, unit, points }: { editor: Editor; unit: Slot<UnitDraft>; points: number } =
    $props();
  const { name, side, at, arrives, command } = $derived(unit.value);
  const type = $derived(typeOfUnit(editor.scenario, unit.value));
  const commands = $derived(commandChoices(editor, side));
  let select = $state<HTMLElement>();

  /** The row moves to its new command, which takes the focus from it. */
  async function assign(id: string | null): Promise<void> {
    unit.at('command').set(id);
    await tick();
    select?.focus();
  }
</script>

<tr>
  <td class="tight" title={type && `${type.name}: ${profileWords(type, editor.scenario.ruleset)}`}>
    {#if type}<Portrait figure={type.figure} {side} />{/if}
  </td>
  <td><NameInput label="Name of the unit on {at}" of={unit.at('name')} /></td>
  <td class="kind">
    {#if commands.length > 1}
      <select aria-label="Command of {name}" bind:this={select} bind:value={() => command, assign}>
        {#each commands as { value, label }, index (index)}<option {value}>{label}</option>{/each}
      </select>
    {:else}
      <span class="muted">{type?.name}</span>
    {/if}
  </td>
  <td class="tight">
    <button class="quiet" title="Show {name} on the board" onclick={() => editor.reveal(unit.path)}>
      {at}{arrives === null ? '' : `, turn ${arrives}`}
      {#if unit.problems.length > 0}
        <Alert class="error" size="1em" role="img" aria-label="has problems" />
      {/if}
    </button>
  </td>
  <td class="tight points">{points}</td>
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

<style>
  td {
    padding: 0.15rem 0.3rem;
  }

  .tight {
    width: 0;
    white-space: nowrap;
  }

  .kind {
    width: 9.5rem;
  }

  .points {
    text-align: right;
    font-variant-numeric: tabular-nums;
  }

  select {
    width: 100%;
    padding: 0.2rem;
  }

  button {
    padding: 0.35rem;
    vertical-align: middle;
  }
</style>
