<script lang="ts">
  import type { OddsRow } from '#shared/combat/views';
  import { percent } from '../../ui/format';

  const { rows, label }: { rows: readonly OddsRow[]; label: string } = $props();
</script>

<table class="plain-table" aria-label={label}>
  <tbody>
    {#each rows as { text, probability, tone } (text)}
      <tr>
        <th scope="row">{text}</th>
        <td class="track">
          <div><div class={tone} style:width="{probability * 100}%"></div></div>
        </td>
        <td class="figure">{percent(probability)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.9rem;
    line-height: 1.35;
  }

  th {
    padding: 0;
  }

  .track {
    width: 27%;
  }

  .track div {
    min-width: 3px;
    height: 0.55rem;
    border-radius: 1rem;
    background: var(--well);
  }

  .track .grave {
    background: #d9544a;
  }

  .track .loss {
    background: #e08a4c;
  }

  .track .setback {
    background: #d8b04f;
  }

  .track .none {
    background: #8c939c;
  }

  .figure {
    width: 2.9rem;
    font-variant-numeric: tabular-nums;
    font-weight: 650;
    text-align: right;
  }
</style>
