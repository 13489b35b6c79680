<!-- The panels beside a table or a procedure. -->
<script lang="ts" generics="M extends Method">
  import type { Component } from 'svelte';
  import type { Method } from '#shared/combat/mechanics';
  import Tabs from '../../ui/Tabs.svelte';
  import { type PanelProps, asked } from './questions.svelte';

  interface Props extends PanelProps<M> {
    panels: Record<string, Component<PanelProps<M>>>;
  }

  const { workshop, study, panels }: Props = $props();
  const tabs = $derived(Object.keys(panels));
  const tab = $derived(tabs.includes(asked.tab) ? asked.tab : (tabs[0] ?? ''));
  const Panel = $derived(panels[tab]);
</script>

{#if Panel}
  <Tabs label="Views of the odds" {tabs} bind:current={() => tab, (next) => (asked.tab = next)}>
    <Panel {workshop} {study} />
  </Tabs>
{/if}
{#if study?.before}
  <div class="row spread">
    <p class="muted">Changed since you began.</p>
    <button onclick={() => workshop.draft.compareFromHere()}>Compare from here</button>
  </div>
{/if}
