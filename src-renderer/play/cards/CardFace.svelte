<!-- One card, the same in a hand and in play. With no `card`, it is the back of one. -->
<script lang="ts">
  import type { ShownCard } from '#shared/present/cards';

  const { card, key }: { card?: ShownCard; key?: number } = $props();
  const SECTIONS = ['left', 'centre', 'right'] as const;
</script>

<span class={['face', { back: !card }]}>
  {#if card}
    <strong>{card.name}</strong>
    {#if card.sections ?? card.units}
      <span class="sections" aria-hidden="true">
        {#each card.sections ? SECTIONS : [] as section (section)}
          <span class={{ lit: card.sections?.includes(section) }}></span>
        {/each}
        {#if card.units}<b>{card.units}</b>{/if}
      </span>
    {/if}
    <span class="text">{card.text}</span>
    {#if key}<span class="key" aria-hidden="true">{key}</span>{/if}
  {/if}
</span>

<style>
  /* Card stock is the same colour in either theme. */
  .face {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    width: 100%;
    height: 100%;
    padding: 0.55rem 0.6rem;
    border: 1px solid #0005;
    border-radius: 0.55rem;
    outline: 1.5px solid var(--side-fill, #74500c);
    outline-offset: -5px;
    background: #f8f2e3;
    box-shadow: 0 1px 4px #0004;
    color: #24211c;
    text-align: center;
    white-space: normal;
  }

  .back {
    outline-color: #f8f2e3;
    background:
      repeating-linear-gradient(45deg, #fff2 0 2px, transparent 2px 8px),
      repeating-linear-gradient(-45deg, #fff2 0 2px, transparent 2px 8px), var(--side-fill, #74500c);
  }

  strong {
    font: 700 1.1rem/1.05 var(--serif);
    overflow-wrap: anywhere;
  }

  .sections {
    display: flex;
    gap: 2px;
    align-items: center;
    justify-content: center;
    line-height: 1;
  }

  .sections span {
    width: 1.3rem;
    height: 0.85rem;
    border: 1px solid #5d574b;
    border-radius: 2px;
  }

  .sections .lit {
    background: #5d574b;
  }

  b {
    padding-inline: 0.25rem;
    font: 700 1.2rem/1 var(--serif);
  }

  .text {
    font-size: 0.8rem;
    font-weight: 400;
    line-height: 1.2;
  }

  .key {
    align-self: flex-end;
    margin: auto 0 -0.15rem;
    padding: 0 0.3rem;
    border: 1px solid #5d574b;
    border-radius: 4px;
    font-size: 0.72rem;
  }
</style>
