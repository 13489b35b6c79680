<script lang="ts">
  import { type Item, nameOf } from '#shared/edit/items';
  import Dialog from '../ui/Dialog.svelte';
  import Select from '../ui/form/Select.svelte';

  interface Props {
    name: string;
    uses: readonly string[];
    /** What could be used in its place. */
    heirs: readonly Item[];
    /** The rules cannot do without something in its place. */
    needsHeir: boolean;
    /** What happens with nothing in its place. */
    without?: string;
    ondelete: (heir?: Item) => void;
    onclose: () => void;
  }

  const { name, uses, heirs, needsHeir, without, ondelete, onclose }: Props = $props();
  let heir = $state.raw<Item>();

  const hint = $derived.by(() => {
    if (heir) return '';
    if (!needsHeir)
      return without ?? 'These do without it, and any modifier that tests it is deleted too.';
    return heirs.length > 0
      ? 'Something must take its place.'
      : 'Add another to take its place first.';
  });
</script>

<Dialog alert title="Delete {name}?" {onclose}>
  <div class="stack">
    <p>It is used by:</p>
    <ul>
      {#each uses as use, index (index)}<li>{use}</li>{/each}
    </ul>
    <Select
      label="In its place, use"
      value={heir}
      choices={[
        ...(needsHeir ? [] : [{ value: undefined, label: 'Nothing' }]),
        ...heirs.map((value) => ({ value, label: nameOf(value) })),
      ]}
      {hint}
      onpick={(picked) => (heir = picked)}
    />
  </div>
  {#snippet buttons()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={needsHeir && !heir} onclick={() => ondelete(heir)}>
      Delete
    </button>
  {/snippet}
</Dialog>
