<script lang="ts">
  import { EDGES, type Edge } from '#shared/grid/facing';
  import { SIDES, type Side } from '#shared/rules/schema/side';
  import NumberField from '../../ui/form/NumberField.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import { choicesOf } from '../../ui/form/slot';
  import type { Editor } from '../editor.svelte';

  const { editor }: { editor: Editor } = $props();

  function setEdges(side: Side, edges: Edge[]): void {
    const exit = editor.root.at('sides').at(side).at('exit');
    exit.set(edges.length > 0 ? { edges, points: exit.value?.points ?? 1 } : undefined);
  }
</script>

<h3 class="eyebrow">Leaving the board</h3>
{#each SIDES as side (side)}
  {const exit = $derived(editor.root.at('sides').at(side).at('exit'))}
  <div class="stack">
    <TickList
      label="{editor.sideName(side)} may leave by"
      of={{ value: exit.value?.edges ?? [], set: (edges: Edge[]) => setEdges(side, edges) }}
      choices={choicesOf(EDGES)}
    />
    {#if exit.value}
      <NumberField
        label="Points for each unit of {editor.sideName(side)} that leaves"
        of={exit.narrowed(exit.value).at('points')}
      />
    {/if}
  </div>
{/each}

<style>
  div {
    gap: 0.3rem;
  }

  /* Keeps the four edges on one line. */
  div :global(fieldset > .row) {
    column-gap: 0.6rem;
  }

  div :global(fieldset label) {
    gap: 0.25rem;
  }
</style>
