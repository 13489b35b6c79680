<script lang="ts" generics="T">
  import Select from './Select.svelte';
  import type { Choice, Slot } from './slot';

  interface Props {
    label: string;
    of: Slot<T>;
    choices: readonly Choice<T>[];
    hint?: string;
  }

  const { of, ...select }: Props = $props();
</script>

<Select
  {...select}
  value={of.value}
  problems={of.problems}
  warnings={of.warnings}
  onpick={(value) => of.set(value)}
/>
