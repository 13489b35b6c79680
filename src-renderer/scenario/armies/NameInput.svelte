<script lang="ts">
  import type { Slot } from '../../ui/form/slot';

  const { label, of }: { label: string; of: Slot<string> } = $props();
</script>

<input
  data-drafted
  autocomplete="off"
  aria-label={label}
  aria-invalid={of.problems.length > 0}
  placeholder={of.problems[0]?.message}
  bind:value={() => of.value, (text) => of.set(text, true)}
/>

<style>
  input {
    width: 100%;
    padding: 0.2rem 0.4rem;
  }

  input::placeholder {
    color: var(--danger);
  }
</style>
