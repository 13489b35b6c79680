<script lang="ts">
  import type { ListProposal } from '#shared/import/roster/lists';
  import { counted } from '#shared/util/words';
  import Fields from '../../ui/form/Fields.svelte';
  import Tick from '../../ui/form/Tick.svelte';

  interface Props {
    lists: readonly ListProposal[];
    taken: readonly ListProposal[];
    /** With the places of those that are to be read. */
    onchoose: (places: number[]) => void;
  }

  const { lists, taken, onchoose }: Props = $props();
  const id = $props.id();

  function tick(list: ListProposal, isTicked: boolean): void {
    const isTaken = (one: ListProposal): boolean => (one === list ? isTicked : taken.includes(one));
    onchoose(lists.flatMap((one, at) => (isTaken(one) ? at : [])));
  }
</script>

<h3 class="eyebrow" {id}>Which lists to read</h3>
<div role="group" aria-labelledby={id}>
  <Fields least={16}>
    {#each lists as list, at (at)}
      <div>
        <Tick
          label={list.id}
          hint="{counted(list.value.rows.length, 'row')} under {list.label}"
          checked={taken.includes(list)}
          ontick={(isTicked) => tick(list, isTicked)}
        />
      </div>
    {/each}
  </Fields>
</div>
