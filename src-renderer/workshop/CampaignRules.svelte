<!-- The Workshop's editors, at work on a campaign's own rules. The campaign editor shows them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { placeToEdit } from '#shared/edit/scenario/ownRules';
  import type { Path } from '#shared/rules/validate/findings';
  import type { Draft } from '../session/draft.svelte';
  import Subsections from './Subsections.svelte';
  import { asOwnRules, campaignRulesOf } from './campaignSource';
  import Counters from './procedures/Counters.svelte';
  import Procedures from './procedures/Procedures.svelte';
  import type { Sections } from './section';
  import Markers from './sections/Markers.svelte';
  import Modifiers from './sections/Modifiers.svelte';
  import Tables from './tables/Tables.svelte';
  import { Workshop, type WorkshopSession } from './workshop.svelte';

  interface Props {
    session: WorkshopSession;
    draft: Draft<'campaign'>;
    /** A place in the campaign that the author has been led to, by a problem or an undo. */
    wanted: Path | null;
  }

  const { session, draft, wanted }: Props = $props();
  const workshop = untrack(() => new Workshop(session, campaignRulesOf(draft)));

  $effect.pre(() => {
    if (wanted) untrack(() => workshop.revisit(placeToEdit(asOwnRules(draft.value), wanted)));
  });

  const SECTIONS: Sections = [
    { title: 'Procedures', parts: ['procedures'], editor: Procedures },
    { title: 'Markers', parts: ['markers'], editor: Markers },
    { title: 'Modifiers', parts: ['modifiers'], editor: Modifiers },
    { title: 'Counters', parts: ['counters'], editor: Counters },
    { title: 'Tables', parts: ['tables'], editor: Tables },
  ];
</script>

<Subsections {workshop} label="Parts of the campaign’s rules" sections={SECTIONS} />
{#if workshop.importing}
  {#await import('./import/ImportTable.svelte') then { default: ImportTable }}
    <ImportTable {workshop} />
  {/await}
{/if}
