<!-- Procedures, and the stats, dice and counters that an author adds for them. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import EditorNav from '../../ui/form/EditorNav.svelte';
  import { inWords } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';
  import Counters from './Counters.svelte';
  import Dice from './Dice.svelte';
  import Procedures from './Procedures.svelte';
  import Stats from './Stats.svelte';

  const { workshop }: { workshop: Workshop } = $props();

  const EDITORS: Record<string, Component<{ workshop: Workshop }>> = {
    procedures: Procedures,
    stats: Stats,
    dice: Dice,
    counters: Counters,
  };
  const Editor = $derived(EDITORS[workshop.part] ?? Procedures);
</script>

<div class="below-bar">
  <div class="bar">
    <EditorNav
      label="Parts of procedures"
      parts={Object.keys(EDITORS)}
      current={workshop.part}
      faulty={workshop.problems.map(({ path }) => String(path?.[0]))}
      titleOf={(part) => (part === 'procedures' ? 'Steps' : inWords(part))}
      onpick={(part) => workshop.reveal([part])}
    />
  </div>
  <Editor {workshop} />
</div>

<style>
  .bar {
    padding: 0.2rem 0.7rem;
    border-bottom: 1px solid var(--border);
    font-size: 0.9rem;
  }
</style>
