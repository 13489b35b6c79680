<script lang="ts">
  import type { Timeline } from '#shared/present/timeline';
  import SideMark from './SideMark.svelte';

  const { timeline }: { timeline: Timeline } = $props();

  const STATUS = {
    done: 'has acted',
    declared: 'has declared',
    ready: 'to act',
    waiting: 'waiting',
  };

  function keepInView(element: HTMLElement): void {
    element.scrollIntoView({ block: 'nearest', inline: 'center' });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<ol class="plain" aria-label="Timeline" tabindex="0">
  {#each timeline.steps as { label, owner, side, when, units }, index (index)}
    {const named = $derived(when === 'now' || timeline.kind === 'individual')}
    <li class={['row', when, `side-${side}`]} aria-current={when === 'now' ? 'step' : undefined}>
      <strong
        class="one-line side-colour"
        title={label}
        {@attach when === 'now' && units.length === 0 && keepInView}
      >
        {#if owner}<small class="one-line">{owner}</small>{/if}
        {label}
      </strong>
      <span class={['units', { named }]}>
        {#each units as unit (unit.id)}
          <span
            class={['unit row', unit.status]}
            title={unit.name}
            {@attach unit.status === 'ready' && keepInView}
          >
            <SideMark side={unit.side} />
            <span class={{ 'visually-hidden': !named }}>{unit.name}</span>
            <span class="visually-hidden">{STATUS[unit.status]},</span>
          </span>
        {/each}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: flex;
    flex: none;
    gap: 3px;
    height: 3.9rem;
    overflow: auto hidden;
    font-size: 0.82rem;
    line-height: 1.25;
  }

  li {
    flex: none;
    gap: 0.4rem;
    padding: 0.15rem 0.45rem;
    border: 1px solid var(--border);
    border-radius: 6px;
    background: var(--panel);
  }

  .past {
    background: none;
    color: var(--muted);
  }

  .now {
    flex-grow: 1;
    border-color: var(--accent);
  }

  strong {
    max-width: 14rem;
    font-size: 1rem;
  }

  small {
    display: block;
    max-width: 8rem;
    font-size: 0.75rem;
    font-weight: 400;
  }

  .units {
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: repeat(3, auto);
    column-gap: 2px;
  }

  .unit {
    gap: 0.25rem;
    min-height: 0.85rem;
    border-radius: 4px;
    white-space: nowrap;
  }

  .named .unit {
    padding: 0 0.25rem;
  }

  .ready {
    background: var(--raised);
    font-weight: 700;
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .declared,
  .done {
    color: var(--muted);
  }

  .named :is(.declared, .done)::after {
    content: '✓' / '';
  }
</style>
