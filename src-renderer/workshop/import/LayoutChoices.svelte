<!-- Asks how a table lies, showing what each answer would give. -->
<script lang="ts">
  import { contenders } from '#shared/import/readings';
  import type { FoundTable } from '#shared/import/tables/cells';
  import type { LayoutId } from '#shared/import/tables/layoutIds';
  import type { Problem } from '#shared/util/result';
  import { capitalised } from '#shared/util/words';
  import Cells from '../../import/Cells.svelte';
  import { glimpseOf } from './preview';

  interface Props {
    found: FoundTable;
    doubt: Problem;
    onpick: (layout: LayoutId) => void;
  }

  const { found, doubt, onpick }: Props = $props();
  const isList = $derived(doubt.code === 'not-results');
</script>

<p class="warning" role="alert">
  {isList ? doubt.message : 'These cells can be read in more than one way. Which is right?'}
</p>
<div class="halves">
  {#each contenders(found.layouts) as layout (layout.id)}
    {const label = $derived(capitalised(layout.label))}
    <div class="stack">
      <Cells {label} rows={glimpseOf(layout)} />
      <button onclick={() => onpick(layout.id)}>
        {isList ? `Read it anyway, with ${layout.label}` : label}
      </button>
    </div>
  {/each}
</div>
