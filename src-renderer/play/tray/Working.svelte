<script lang="ts">
  import type { WorkingStep } from '#shared/combat/views';
  import DiceRow from './DiceRow.svelte';
  import Die from './Die.svelte';
  import EarnedRows from './EarnedRows.svelte';
  import Sum from './Sum.svelte';

  const { steps }: { steps: readonly WorkingStep[] } = $props();
</script>

{#each steps as step, at (at)}
  {#if step.kind === 'dice'}
    <DiceRow {...step.handful} after={step.after} />
  {:else if step.kind === 'sum'}
    <Sum {...step} />
  {:else if step.kind === 'rows'}
    <EarnedRows {...step} />
  {:else if step.kind === 'faces'}
    <ol class="faces plain" aria-label={step.label}>
      {#each step.values as value, index (index)}
        {const rolled = $derived(index + 1 === step.rolled)}
        <li class={['row', { 'rolled highlight': rolled }]} aria-current={rolled}>
          <Die face={index + 1} faces={step.values.length} />
          <span>{value}<span class="word">{rolled ? ` ${step.unit}` : ''}</span></span>
        </li>
      {/each}
    </ol>
  {:else if step.kind === 'list'}
    <ul class="plain" aria-label={step.label}>
      {#each step.items as { name, text, grave }, index (index)}
        <li class={{ grave, muted: !name }}>
          {#if name}<strong>{name}</strong>{/if}
          {text}
        </li>
      {/each}
    </ul>
  {:else if step.kind === 'reading'}
    <p class="reading row spread highlight">
      <span>{step.label}</span> <strong>{step.text}</strong>
    </p>
  {:else}
    {const { text } = $derived(step satisfies { kind: 'note' })}
    <p class="note muted">{text}</p>
  {/if}
{/each}

<style>
  ol,
  ul,
  .note {
    font-size: 0.9rem;
    line-height: 1.3;
  }

  .faces {
    --die: 1.2rem;

    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    justify-content: space-between;
    color: var(--muted);
  }

  .faces li {
    gap: 0.2rem;
    padding: 0.15rem 0;
    border-radius: 6px;
  }

  .faces li:not(.rolled) > :global(svg) {
    opacity: 0.4;
    animation: none;
  }

  .faces .rolled {
    padding-inline: 0.35rem;
    font-weight: 650;
  }

  .word {
    font-size: 0.78rem;
  }

  .grave strong {
    color: var(--danger);
  }

  .reading {
    padding: 0.2rem 0.5rem;
    border-radius: 6px;
    font-size: 0.9rem;
  }

  .reading strong {
    flex: none;
    max-width: 75%;
  }
</style>
