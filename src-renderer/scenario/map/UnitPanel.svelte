<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { costsOf } from '#shared/edit/scenario/roster';
  import { moveUnit, typeOfUnit } from '#shared/edit/scenario/units';
  import { gridOf } from '#shared/grid/grid';
  import { SIDES } from '#shared/rules/schema/side';
  import { counted } from '#shared/util/words';
  import SideMark from '../../play/SideMark.svelte';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import Select from '../../ui/form/Select.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import { choicesOf } from '../../ui/form/slot';
  import type { Editor } from '../editor.svelte';
  import { profileWords } from '../unitTypes';
  import { commandChoices, copyUnit, removeFrom } from '../units';
  import SquareField from './SquareField.svelte';
  import type { Placer } from './placer.svelte';

  const { editor, placer }: { editor: Editor; placer: Placer } = $props();
  const { scenario } = $derived(editor);
  const index = $derived(editor.pickedIn('units'));
  const unit = $derived(editor.root.at('units').items()[index]);
  const types = $derived(
    scenario.ruleset.unitTypes.map(({ id, name }) => ({ value: id, label: name })),
  );
</script>

{#each SIDES as side (side)}
  {const count = $derived(scenario.units.filter((one) => one.side === side).length)}
  <p class="row">
    <SideMark {side} />
    <strong class="fill">{editor.sideName(side)}</strong>
    {#if count === 0}
      <span class="error">Needs a unit</span>
    {:else}
      <span>{counted(count, 'unit')} · {costsOf(scenario, side).total} pts</span>
    {/if}
  </p>
{/each}
{#if unit}
  {const type = $derived(typeOfUnit(scenario, unit.value))}
  <Fields title="Unit" least={7}>
    <TextField label="Name" of={unit.at('name')} wide />
    <div class="full-width">
      <ChoiceField
        label="Type"
        of={unit.at('type')}
        choices={types}
        hint={type && profileWords(type, scenario.ruleset)}
      />
    </div>
    <Select
      label="Side"
      value={unit.value.side}
      choices={editor.sideChoices}
      onpick={(side) => unit.set({ ...unit.value, side, command: null })}
    />
    <ChoiceField
      label="Command"
      of={unit.at('command')}
      choices={commandChoices(editor, unit.value.side)}
    />
    <SquareField
      {editor}
      of={unit.at('at')}
      move={(draft, square) => moveUnit(draft, unit.value.id, square)}
    />
    <ChoiceField
      label="Facing"
      of={unit.at('facing')}
      choices={choicesOf(gridOf(editor.scenario.board).facings)}
    />
    <div class="full-width">
      <NumberField
        label="Arrives on turn"
        of={unit.at('arrives')}
        blank="There from the start"
        hint="A reinforcement comes on at its square, or the nearest that is free."
      />
    </div>
    <button onclick={() => copyUnit(editor, unit.value)}><Copy size="1em" /> Copy</button>
    <button onclick={() => removeFrom(editor, 'units', index)}><Trash size="1em" /> Delete</button>
  </Fields>
{:else if placer.type}
  <div class="card">
    <h3 class="card-title">{placer.type.name}</h3>
    <p class="muted">{profileWords(placer.type, scenario.ruleset)}</p>
    <p class="muted">{placer.type.notes}</p>
  </div>
{:else}
  <p class="muted">Pick a unit on the board to name it, turn it or make it a reinforcement.</p>
  <button onclick={() => (editor.importing = { content: '' })}>Import an army list…</button>
{/if}
