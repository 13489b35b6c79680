<script lang="ts" generics="Tab extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    tabs: readonly Tab[];
    current: Tab;
    children: Snippet;
  }

  let { label, tabs, current = $bindable(), children }: Props = $props();
  const id = $props.id();

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    current = tabs.at((tabs.indexOf(current) + step) % tabs.length) ?? current;
    document.getElementById(`${id}-${tabs.indexOf(current)}`)?.focus();
  }
</script>

<div class="tabs stack">
  <div class="row" role="tablist" aria-label={label}>
    {#each tabs as tab, index (tab)}
      <button
        id="{id}-{index}"
        class="quiet eyebrow"
        role="tab"
        aria-selected={tab === current}
        tabindex={tab === current ? 0 : -1}
        onclick={() => (current = tab)}
        {onkeydown}
      >
        {tab}
      </button>
    {/each}
  </div>
  <div class="panel fill scrolls" role="tabpanel" aria-labelledby="{id}-{tabs.indexOf(current)}">
    {@render children()}
  </div>
</div>

<style>
  .tabs {
    flex: 1;
    gap: 0.4rem;
    min-height: 9rem;
  }

  [role='tablist'] {
    gap: 0;
    border-bottom: 1px solid var(--border);
  }

  button {
    padding-inline: 0.6rem;
    border-width: 0 0 2px;
    border-radius: 0;
  }

  button[aria-selected='true'] {
    border-color: var(--accent);
    color: var(--text);
  }

  .panel {
    position: relative;
  }
</style>
