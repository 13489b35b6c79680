<script lang="ts">
  import Field from '../../ui/form/Field.svelte';
  import type { Slot } from '../../ui/form/slot';

  const { of }: { of: Slot<string[]> } = $props();

  function read(text: string): string[] {
    return text.split(',').flatMap((dice) => dice.trim() || []);
  }

  // The typed text is kept while it reads as the value, or a trailing comma would vanish at once.
  let typed = $state<string | null>(null);
  const text = $derived(
    typed !== null && read(typed).join() === of.value.join() ? typed : of.value.join(', '),
  );

  function type(next: string): void {
    typed = next;
    of.set(read(next), true);
  }
</script>

<div>
  <Field label="Damage" hint="Dice for each attack: 1d6, 1d8" problems={of.problems}>
    {#snippet children(control)}
      <input
        {...control}
        data-drafted
        autocomplete="off"
        bind:value={() => text, type}
        onblur={() => (typed = null)}
      />
    {/snippet}
  </Field>
</div>

<style>
  div {
    grid-column: span 2;
  }
</style>
