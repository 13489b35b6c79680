<script lang="ts">
  import { mechanicOf } from '#shared/combat/mechanics';
  import { BLANKS } from '#shared/edit/blanks';
  import ListSection from '../ListSection.svelte';
  import DuelPanel from '../analysis/DuelPanel.svelte';
  import FightsPanel from '../analysis/FightsPanel.svelte';
  import { tableStudy } from '../analysis/study';
  import type { Workshop } from '../workshop.svelte';
  import UnitType from './UnitType.svelte';
  import { ageOf } from './unitLists';

  const { workshop }: { workshop: Workshop } = $props();
</script>

<ListSection
  {workshop}
  list="unitTypes"
  blanks={[{ item: BLANKS.unitTypes }]}
  group={(type) => ageOf(workshop.rules, type)}
>
  {#snippet children(type)}<UnitType {workshop} {type} />{/snippet}
  {#snippet beside(type)}
    {const { id, party, tables } = $derived(type.value)}
    {const study = $derived(
      party && tableStudy(workshop.rules, tables.melee ?? workshop.rules.combat.melee),
    )}
    {#if study && mechanicOf(study.now.method).parties}
      <h3 class="eyebrow">Fights to the finish</h3>
      <div class="scrolls"><FightsPanel {workshop} {study} first={id} /></div>
    {:else}
      <h3 class="eyebrow">Duel</h3>
      <div class="scrolls"><DuelPanel {workshop} study={null} first={id} /></div>
    {/if}
  {/snippet}
</ListSection>

<style>
  h3 {
    margin-top: 0.5rem;
  }
</style>
