<script lang="ts">
  import type { Method } from '#shared/combat/mechanics';
  import Working from '../../play/tray/Working.svelte';
  import Panel from './Panel.svelte';
  import ValueDials from './ValueDials.svelte';
  import { type PanelProps, analyse, asked, obstacleTo } from './questions.svelte';

  const { study }: PanelProps<Method> = $props();
  // An edit keeps the seed, so that the author sees what it does to the same dice.
  let seed = $state(1);
  const job = analyse('sample', () => study && [study.now, { ...asked.values }, seed]);
</script>

<Panel {job} obstacle={obstacleTo(study)} isSample>
  {#snippet controls()}
    <ValueDials subject={study?.now} />
    <p class="full-width"><button onclick={() => seed++}>Roll again</button></p>
  {/snippet}
  {#snippet children(steps)}<Working {steps} />{/snippet}
</Panel>
