<script lang="ts">
  import { hasFog } from '#shared/edit/scenario/dummies';
  import { typedNumber } from '#shared/edit/typed';
  import { USUAL_SIGHT } from '#shared/rules/schema/scenario';
  import Fields from '../../ui/form/Fields.svelte';
  import ParsedField from '../../ui/form/ParsedField.svelte';
  import type { Editor } from '../editor.svelte';

  const { editor }: { editor: Editor } = $props();
  const sight = $derived(editor.root.at('sight'));
</script>

{#if hasFog(editor.scenario) || sight.problems.length > 0}
  <Fields title="Fog of war" least={14}>
    <ParsedField
      label="Sight, in {editor.grid.words[1]}"
      of={sight}
      read={(text) => (text.trim() === '' ? undefined : typedNumber(text))}
      shown={String(sight.value ?? '')}
      placeholder={String(USUAL_SIGHT)}
      hint="How far off a concealed unit is seen in the open. In cover it is seen only from next to it."
    />
  </Fields>
{/if}
