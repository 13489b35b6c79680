<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { blankNumbers, dummyId } from '#shared/edit/scenario/dummies';
  import { moveUnit } from '#shared/edit/scenario/units';
  import type { Facing } from '#shared/grid/facing';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import Select from '../../ui/form/Select.svelte';
  import { type Choice, Slot } from '../../ui/form/slot';
  import type { Editor } from '../editor.svelte';
  import { addDummy, commandChoices, removeFrom } from '../units';
  import SquareField from './SquareField.svelte';

  const { editor, index, facings }: { editor: Editor; index: number; facings: Choice<Facing>[] } =
    $props();
  const { scenario } = $derived(editor);
  const dummy = $derived(new Slot(editor, ['dummies'], scenario.dummies ?? []).items()[index]);
</script>

{#if dummy}
  <Fields title="Dummy {blankNumbers(scenario).get(dummyId(index))}" least={7}>
    <Select
      label="Side"
      value={dummy.value.side}
      choices={editor.sideChoices}
      onpick={(side) => dummy.set({ ...dummy.value, side, command: null })}
    />
    <ChoiceField
      label="Command"
      of={dummy.at('command')}
      choices={commandChoices(editor, dummy.value.side)}
    />
    <SquareField
      {editor}
      of={dummy.at('at')}
      move={(draft, square) => moveUnit(draft, dummyId(index), square)}
    />
    {#if scenario.ruleset.movement.facing || dummy.at('facing').problems.length > 0}
      <ChoiceField label="Facing" of={dummy.at('facing')} choices={facings} />
    {/if}
    <p class="full-width muted small">
      The enemy sees a blank base. It can only move, and is taken off once it is seen.
    </p>
    <button onclick={() => addDummy(editor, dummy.value)}><Copy size="1em" /> Copy</button>
    <button onclick={() => removeFrom(editor, 'dummies', index)}>
      <Trash size="1em" /> Delete
    </button>
  </Fields>
{/if}
