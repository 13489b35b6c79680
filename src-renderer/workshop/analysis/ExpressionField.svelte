<script lang="ts">
  import { parseExpression } from '#shared/dice/expression';
  import Field from '../../ui/form/Field.svelte';

  let { label, text = $bindable() }: { label: string; text: string } = $props();
  const dice = $derived(parseExpression(text));
</script>

<Field {label} problems={dice.ok ? [] : dice.problems}>
  {#snippet children(control)}
    <input {...control} autocomplete="off" maxlength="200" bind:value={text} />
  {/snippet}
</Field>
