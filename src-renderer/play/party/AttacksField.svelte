<script lang="ts">
  import ParsedField from '../../ui/form/ParsedField.svelte';
  import type { Slot } from '../../ui/form/slot';

  const { of }: { of: Slot<string[]> } = $props();

  function read(text: string): string[] {
    return text.split(',').flatMap((dice) => dice.trim() || []);
  }
</script>

<div class="double-width">
  <ParsedField
    label="Damage"
    hint="Dice for each attack: 1d6, 1d8"
    {of}
    {read}
    shown={of.value.join(', ')}
  />
</div>
