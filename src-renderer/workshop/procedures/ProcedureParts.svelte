<!-- Procedures, and the stats, dice and counters that an author adds for them. -->
<script lang="ts">
  import Subsections from '../Subsections.svelte';
  import type { Sections } from '../section';
  import type { Workshop } from '../workshop.svelte';
  import Counters from './Counters.svelte';
  import Dice from './Dice.svelte';
  import Procedures from './Procedures.svelte';
  import Stats from './Stats.svelte';

  const { workshop }: { workshop: Workshop } = $props();

  const SECTIONS: Sections = [
    { title: 'Steps', parts: ['procedures'], editor: Procedures },
    { title: 'Stats', parts: ['stats'], editor: Stats },
    { title: 'Dice', parts: ['dice'], editor: Dice },
    { title: 'Counters', parts: ['counters'], editor: Counters },
  ];
</script>

<Subsections {workshop} label="Parts of procedures" sections={SECTIONS} />
