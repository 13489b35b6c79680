<script lang="ts">
  import TickField from '../../ui/form/TickField.svelte';
  import type { Workshop } from '../workshop.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { sequence } = $derived(workshop.rules);
</script>

{#if sequence.kind === 'side'}
  <TickField
    label="Roll for initiative every turn"
    hint="Otherwise the sides roll once, and the winner goes first all battle."
    of={workshop.root.at('sequence').narrowed(sequence).at('rollEveryTurn')}
  />
{/if}
