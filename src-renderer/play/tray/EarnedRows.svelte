<script lang="ts">
  import type { EarnedRows } from '#shared/combat/views';
  import { sum } from '#shared/util/lists';
  import Die from './Die.svelte';

  const { label, faces, rows, missed }: EarnedRows = $props();

  /** A group that is too long for one line is set out in even lines. */
  const MOST_IN_LINE = 6;
  function inLine(count: number): number {
    return Math.ceil(count / Math.ceil(count / MOST_IN_LINE));
  }
</script>

<table class="plain-table" aria-label={label}>
  <tbody>
    {#each rows as { label, text, groups } (label)}
      <tr class={{ 'earned highlight': groups.length > 0 }}>
        <td class="groups">
          {#each groups as dice, index (index)}
            <div
              class={['group row', { long: inLine(dice.length) > 5 }]}
              role="group"
              aria-label="Group of {sum(dice)}"
            >
              <div class="dice" style:grid-template-columns="repeat({inLine(dice.length)}, auto)">
                {#each dice as face, place (place)}<Die {face} {faces} />{/each}
              </div>
              <span>{sum(dice)} <span aria-hidden="true">▸</span></span>
            </div>
          {/each}
        </td>
        <th scope="row">{label}</th>
        <td class="effect">{text}{groups.length > 1 ? ` × ${groups.length}` : ''}</td>
      </tr>
    {/each}
    {#if missed !== null}
      <tr class="missed">
        <td class="groups">{missed} <span aria-hidden="true">▸</span></td>
        <td></td>
        <td class="effect">No effect</td>
      </tr>
    {/if}
  </tbody>
</table>

<style>
  table {
    color: var(--muted);
    font-size: 0.9rem;
    line-height: 1.25;
  }

  td,
  th {
    padding: 0 0.25rem;
  }

  th {
    width: 2.1rem;
    text-align: right;
  }

  .effect {
    border-radius: 0 6px 6px 0;
  }

  .groups {
    width: 7.4rem;
    padding-right: 0;
    border-radius: 6px 0 0 6px;
  }

  .earned {
    font-weight: 650;
    animation: earn var(--beat, 0s) calc(var(--beat, 0s) * 2) backwards;
  }

  .missed {
    background: var(--raised);
    color: var(--text);
    animation: earn var(--beat, 0s) calc(var(--beat, 0s) * 2) backwards;
  }

  .missed .groups {
    text-align: right;
  }

  .group {
    --die: 1.2rem;

    gap: 2px;
    margin: 3px 0;
    animation: gather var(--beat, 0s) calc(var(--beat, 0s) * 2) backwards;
  }

  .long {
    --die: 1.05rem;
  }

  .dice {
    display: grid;
    gap: 2px;
  }

  .group > span {
    margin-left: auto;
    padding-left: 0.2rem;
    white-space: nowrap;
  }

  @keyframes earn {
    from {
      background: transparent;
      color: var(--muted);
    }
  }

  @keyframes gather {
    from {
      opacity: 0;
      translate: 0 -1.5rem;
    }
  }
</style>
