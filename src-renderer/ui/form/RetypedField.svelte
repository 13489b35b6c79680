<!-- A text field, such as a name, whose edit changes other parts of the draft or is refused. -->
<script lang="ts" generics="T extends object">
  import type { Problem, Result } from '#shared/util/result';
  import Field from './Field.svelte';
  import { type Editable, Retyping } from './retyping.svelte';
  import type { Slot } from './slot';

  interface Props {
    label: string;
    of: Slot<string | number>;
    draft: Editable<T>;
    change: (before: T, text: string) => Result<T>;
    hint?: string;
  }

  const { label, of, draft, change, hint }: Props = $props();
  const retyping = $derived(new Retyping(draft));
  const entry = $derived(retyping.at(of.path));
  const problems: Problem[] = $derived(
    entry && entry.problems.length > 0
      ? [...entry.problems, { code: 'kept', message: `For now it stays ${of.value}.` }]
      : of.problems,
  );

  function type(text: string): void {
    retyping.type(of.path, text, (before) => change(before, text));
  }
</script>

<Field {label} {hint} {problems}>
  {#snippet children(control)}
    <input
      {...control}
      data-drafted
      autocomplete="off"
      bind:value={() => entry?.text ?? String(of.value), type}
      onblur={() => retyping.finish()}
    />
  {/snippet}
</Field>
