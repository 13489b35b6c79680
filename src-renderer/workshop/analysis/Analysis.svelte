<script lang="ts">
  import Tabs from '../../ui/Tabs.svelte';
  import type { Workshop } from '../workshop.svelte';
  import type { TablePanels } from './panels';
  import { settings } from './settings.svelte';
  import type { Study } from './study';

  interface Props {
    workshop: Workshop;
    study: Study | null;
    panels: TablePanels;
  }

  const { workshop, study, panels }: Props = $props();
  const tabs = $derived(Object.keys(panels));
  const tab = $derived(tabs.includes(settings.tab) ? settings.tab : (tabs[0] ?? ''));
  const Panel = $derived(panels[tab]);
</script>

{#if Panel}
  <Tabs label="Views of the odds" {tabs} bind:current={() => tab, (next) => (settings.tab = next)}>
    {#key workshop.picked('tables')}<Panel {workshop} {study} />{/key}
  </Tabs>
{/if}
{#if study?.before}
  <div class="row spread">
    <p class="muted">Changed since you began.</p>
    <button onclick={() => workshop.draft.compareFromHere()}>Compare from here</button>
  </div>
{/if}
