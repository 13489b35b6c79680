<script lang="ts">
  import { type Item, nameOf } from '#shared/edit/items';
  import Dialog from '../ui/Dialog.svelte';
  import Select from '../ui/form/Select.svelte';

  interface Props {
    name: string;
    uses: readonly string[];
    /** What could be used in its place. */
    heirs: readonly Item[];
    ondelete: (heir?: Item) => void;
    onclose: () => void;
  }

  const { name, uses, heirs, ondelete, onclose }: Props = $props();
  let heir = $state.raw<Item>();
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
        { value: undefined, label: 'Nothing' },
        ...heirs.map((value) => ({ value, label: nameOf(value) })),
      ]}
      hint={heir ? '' : 'These do without it, and any modifier that tests it is deleted too.'}
      onpick={(picked) => (heir = picked)}
    />
  </div>
  {#snippet buttons()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" onclick={() => ondelete(heir)}>Delete</button>
  {/snippet}
</Dialog>
