<script lang="ts">
  import { untrack } from 'svelte';
  import { type Resizing, resized } from '#shared/edit/scenario/resize';
  import { LIMITS } from '#shared/util/limits';
  import { fail } from '#shared/util/result';
  import Dialog from '../../ui/Dialog.svelte';
  import Problems from '../../ui/Problems.svelte';
  import Field from '../../ui/form/Field.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import Select from '../../ui/form/Select.svelte';
  import { choicesOf, inWords } from '../../ui/form/slot';
  import type { Editor } from '../editor.svelte';

  const { editor, onclose }: { editor: Editor; onclose: () => void } = $props();
  const { smallestBoard: least, largestBoard: most } = LIMITS;
  const { columns, rows } = untrack(() => editor.scenario.board);
  const wanted: Resizing = $state({ columns, rows, columnsAt: 'east', rowsAt: 'south' });

  const fits = (length: number): boolean =>
    Number.isInteger(length) && length >= least && length <= most;
  const outcome = $derived(
    fits(wanted.columns) && fits(wanted.rows)
      ? resized(editor.scenario, wanted)
      : fail('limit', `A board has from ${least} to ${most} ${editor.grid.words[1]} a side.`),
  );
  const displaced = $derived(outcome.ok ? outcome.value.displaced : []);

  function resize(): void {
    if (!outcome.ok) return;
    editor.become(['board'], outcome.value.scenario);
    onclose();
  }
</script>

<Dialog title="Resize the board" {onclose}>
  <div class="stack">
    <Fields>
      {#each ['columns', 'rows'] as const as extent (extent)}
        <Field label={inWords(extent)}>
          {#snippet children(control)}
            <input {...control} type="number" min={least} max={most} bind:value={wanted[extent]} />
          {/snippet}
        </Field>
      {/each}
      <Select
        label="Add or cut columns at"
        value={wanted.columnsAt}
        choices={choicesOf(['east', 'west'] as const)}
        onpick={(edge) => (wanted.columnsAt = edge)}
      />
      <Select
        label="Add or cut rows at"
        value={wanted.rowsAt}
        choices={choicesOf(['south', 'north'] as const)}
        onpick={(edge) => (wanted.rowsAt = edge)}
      />
    </Fields>
    <div class="stack" aria-live="polite">
      {#if !outcome.ok}
        <div class="error"><Problems problems={outcome.problems} /></div>
      {:else if displaced.length > 0}
        <p class="warning">
          These are on {editor.grid.words[1]} that will be cut, so they will be moved:
        </p>
        <ul>
          {#each displaced as { name, from, to }, index (index)}
            <li>{name}, from {from} to {to}</li>
          {/each}
        </ul>
      {/if}
      {#each outcome.ok ? outcome.value.gaps : [] as gap (gap)}<p class="warning">{gap}</p>{/each}
    </div>
  </div>
  {#snippet buttons()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!outcome.ok} onclick={resize}>
      {displaced.length > 0 ? 'Resize and move them' : 'Resize'}
    </button>
  {/snippet}
</Dialog>
