<script lang="ts">
  import { boxInSquares } from '#shared/art/table';
  import { lengthOf, parseLength } from '#shared/util/lengths';
  import Field from '../../ui/form/Field.svelte';
  import type { Editor } from '../editor.svelte';

  const { editor }: { editor: Editor } = $props();
  const { squareInches } = $derived(editor.scenario.board);
  const table = $derived(boxInSquares(editor.scenario.board));
  const slot = $derived(editor.root.at('board').at('squareInches'));
  const advice = 'Type a length of up to 36″, such as 3″ or 10 cm.';

  const read = (text: string): number | string => parseLength(text) ?? text;

  // Keeps the user's own text, such as `10 cm`, while it still equals the stored length.
  let typed = $state<string | null>(null);
  const text = $derived.by(() => {
    if (typed !== null && read(typed) === squareInches) return typed;
    return typeof squareInches === 'string' ? squareInches : lengthOf(squareInches);
  });

  function type(next: string): void {
    typed = next;
    slot.set(read(next), true);
  }

  const across = (squares: number): string => lengthOf(Number(squareInches), squares);
</script>

<Field
  label="Size of a square"
  hint="In inches, or as in 10 cm. It needs a table of {across(table.width)} × {across(
    table.height,
  )}."
  problems={slot.problems.slice(0, 1).map((problem) => ({ ...problem, message: advice }))}
>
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
