<script lang="ts">
  import { BLANKS } from '#shared/edit/blanks';
  import ListSection from '../ListSection.svelte';
  import DuelPanel from '../analysis/DuelPanel.svelte';
  import type { Workshop } from '../workshop.svelte';
  import UnitType from './UnitType.svelte';

  const { workshop }: { workshop: Workshop } = $props();
</script>

<ListSection
  {workshop}
  list="unitTypes"
  title="Unit types"
  noun="unit type"
  blanks={[{ item: BLANKS.unitTypes }]}
>
  {#snippet children(type)}<UnitType {workshop} {type} />{/snippet}
  {#snippet beside(type)}
    <h3 class="eyebrow">Duel</h3>
    <div><DuelPanel {workshop} first={type.value.id} /></div>
  {/snippet}
</ListSection>

<style>
  h3 {
    margin-top: 0.5rem;
  }

  div {
    overflow: auto;
  }
</style>
