<!-- The Workshop's editors, at work on a scenario's own rules. The scenario screen shows them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Path } from '#shared/rules/validate/findings';
  import type { Draft } from '../session/draft.svelte';
  import Subsections from './Subsections.svelte';
  import Decks from './command/Decks.svelte';
  import Moments from './command/Moments.svelte';
  import OwnVictory from './command/OwnVictory.svelte';
  import Counters from './procedures/Counters.svelte';
  import Procedures from './procedures/Procedures.svelte';
  import type { Sections } from './section';
  import Markers from './sections/Markers.svelte';
  import Modifiers from './sections/Modifiers.svelte';
  import { ownRulesOf } from './sources';
  import Tables from './tables/Tables.svelte';
  import { Workshop, type WorkshopSession } from './workshop.svelte';

  interface Props {
    session: WorkshopSession;
    draft: Draft<'scenario'>;
    /** A place in the rules that the host has been led to, by a problem or an undo. */
    wanted: Path | null;
  }

  const { session, draft, wanted }: Props = $props();
  const workshop = untrack(() => new Workshop(session, ownRulesOf(draft)));

  $effect.pre(() => {
    if (wanted) untrack(() => workshop.revisit(wanted));
  });

  const SECTIONS: Sections = [
    { title: 'Command and events', parts: ['moments'], editor: Moments },
    { title: 'Victory', parts: ['victory'], editor: OwnVictory },
    { title: 'Decks', parts: ['decks'], editor: Decks },
    { title: 'Procedures', parts: ['procedures'], editor: Procedures },
    { title: 'Tables', parts: ['tables'], editor: Tables },
    { title: 'Counters', parts: ['counters'], editor: Counters },
    { title: 'Markers', parts: ['markers'], editor: Markers },
    { title: 'Modifiers', parts: ['modifiers'], editor: Modifiers },
  ];
</script>

<Subsections {workshop} label="Parts of the special rules" sections={SECTIONS} />
{#if workshop.importing}
  {#await import('./import/ImportTable.svelte') then { default: ImportTable }}
    <ImportTable {workshop} />
  {/await}
{/if}
