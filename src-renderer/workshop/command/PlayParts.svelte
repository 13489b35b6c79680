<!-- How a turn goes, and what happens by itself in the course of one. -->
<script lang="ts">
  import Subsections from '../Subsections.svelte';
  import type { Sections } from '../section';
  import Play from '../sections/Play.svelte';
  import type { Workshop } from '../workshop.svelte';
  import Decks from './Decks.svelte';
  import Moments from './Moments.svelte';

  const { workshop }: { workshop: Workshop } = $props();

  const SECTIONS: Sections = [
    {
      title: 'Turns and victory',
      parts: ['sequence', 'orders', 'surprise', 'rally', 'plannedFire', 'victory'],
      editor: Play,
    },
    { title: 'Command and events', parts: ['moments'], editor: Moments },
    { title: 'Decks', parts: ['decks'], editor: Decks },
  ];
</script>

<Subsections {workshop} label="Parts of play" sections={SECTIONS} />
