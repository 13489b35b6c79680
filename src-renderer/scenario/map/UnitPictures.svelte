<!-- The pictures of the picked unit and of its type, or of the type that is being placed. -->
<script lang="ts">
  import PictureField from '../../pictures/PictureField.svelte';
  import type { Editor } from '../editor.svelte';

  const { editor, placing }: { editor: Editor; placing: string | undefined } = $props();
  const { messages } = $derived(editor.session);
  const unit = $derived(editor.root.at('units').items()[editor.pickedIn('units')]);
  const types = $derived(editor.root.at('ruleset').at('unitTypes').items());
  const type = $derived(types.find(({ value }) => value.id === (unit?.value.type ?? placing)));
</script>

{#if unit}
  <PictureField label="Picture of this unit" of={unit.at('picture')} {messages} fills="base" />
{/if}
{#if type}
  <PictureField
    label="Picture of all {type.value.name}"
    of={type.at('picture')}
    {messages}
    fills="base"
  />
{/if}
