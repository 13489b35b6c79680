<script lang="ts">
  import type { OneRollBreakdown } from '#shared/combat/oneRoll/breakdown';
  import { describePlacing } from '#shared/combat/oneRoll/words';
  import Die from './Die.svelte';
  import PowerSum from './PowerSum.svelte';

  const { working }: { working: OneRollBreakdown } = $props();
  const { table, lines, power, row, die, aloft, placings, lost } = $derived(working);
</script>

<PowerSum {lines} {power} />
{#if die === null}
  <p class="muted">No AP, so no roll.</p>
{:else}
  <ol class="faces" aria-label="{table}: damage at {power} AP">
    {#each row as damage, index (index)}
      {const rolled = $derived(index + 1 === die)}
      <li class={{ rolled }} aria-current={rolled}>
        <Die face={index + 1} faces={row.length} />
        <span>{damage}<span class="word">{rolled ? ' damage' : ''}</span></span>
      </li>
    {/each}
  </ol>
  <ul class="placings" aria-label="Where the damage went">
    {#if aloft !== null}<li class="muted">At most {aloft} can reach the flyers.</li>{/if}
    {#each placings as placing (placing.member)}
      <li class={{ fallen: placing.hpLeft === 0 }}>
        <strong>{placing.name}</strong>
        {describePlacing(placing)}
      </li>
    {/each}
    {#if lost > 0}<li class="muted">{lost} left over, with nobody to take it.</li>{/if}
  </ul>
{/if}

<style>
  ol,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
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
    display: flex;
    gap: 0.2rem;
    align-items: center;
    padding: 0.15rem 0;
    border-radius: 6px;
  }

  .faces li:not(.rolled) > :global(svg) {
    opacity: 0.4;
    animation: none;
  }

  .faces .rolled {
    padding-inline: 0.35rem;
    background: var(--accent-fill);
    color: var(--on-accent);
    font-weight: 650;
  }

  .word {
    font-size: 0.78rem;
  }

  .fallen strong {
    color: var(--danger);
  }
</style>
