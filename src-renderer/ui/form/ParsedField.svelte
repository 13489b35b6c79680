<!-- A line of text that stands for another kind of value, such as a number or a length. -->
<script lang="ts" generics="T">
  import type { Problem } from '#shared/util/result';
  import Field from './Field.svelte';
  import type { Slot } from './slot';

  interface Props {
    label: string;
    of: Slot<T>;
    read: (text: string) => T;
    /** The value, written out. */
    shown: string;
    hint?: string;
    problems?: readonly Problem[];
    placeholder?: string;
    onkeydown?: (event: KeyboardEvent) => void;
  }

  const { label, of, read, shown, hint, problems, ...input }: Props = $props();

  // The user's own text, such as `+1` or `10 cm`, is kept while it still reads as the value.
  let typed = $state<string | null>(null);
  const text = $derived(typed !== null && String(read(typed)) === String(of.value) ? typed : shown);

  export function type(next: string): void {
    typed = next;
    of.set(read(next), true);
  }
</script>

<Field {label} {hint} problems={problems ?? of.problems} warnings={of.warnings}>
  {#snippet children(control)}
    <input
      class="muted-placeholder"
      {...control}
      {...input}
      data-drafted
      autocomplete="off"
      bind:value={() => text, type}
      onblur={() => (typed = null)}
    />
  {/snippet}
</Field>
