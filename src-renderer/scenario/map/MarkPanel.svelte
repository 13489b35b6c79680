<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import type { Editor } from '../editor.svelte';
  import SquareField from './SquareField.svelte';
  import type { Plotter } from './plotter.svelte';

  const { editor, plotter }: { editor: Editor; plotter: Plotter } = $props();
  const objective = $derived(editor.root.at('objectives').items()[editor.pickedIn('objectives')]);
  const fire = $derived(editor.root.at('offBoardFire').items()[editor.pickedIn('offBoardFire')]);
</script>

{#if objective}
  <Fields title="Objective" least={7}>
    <TextField label="Name" of={objective.at('name')} wide />
    <SquareField {editor} of={objective.at('square')} />
    <NumberField label="Points" of={objective.at('points')} />
    <ChoiceField
      label="Held at the start"
      of={objective.at('holder')}
      choices={[{ value: null, label: 'By nobody' }, ...editor.sideChoices]}
    />
  </Fields>
{:else if fire}
  <Fields title="Off-board fire" least={7}>
    <NumberField label="Turn" of={fire.at('turn')} />
    <NumberField label="Dice" of={fire.at('dice')} />
    <SquareField {editor} of={fire.at('square')} />
    <ChoiceField label="Fired by" of={fire.at('side')} choices={editor.sideChoices} />
  </Fields>
{/if}
{#if objective ?? fire}
  <button onclick={() => plotter.remove()}><Trash size="1em" /> Delete</button>
{:else}
  <p class="muted">Put one down, or pick one, to set its details here.</p>
{/if}
