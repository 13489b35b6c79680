<script lang="ts">
  import { type ChanceRow, finePercent, signedChange, withRareFolded } from './figures';

  interface Props {
    label: string;
    rows: readonly ChanceRow[];
  }

  const { label, rows }: Props = $props();
  const compared = $derived(rows.some(({ before }) => before !== undefined));
  const shown = $derived(withRareFolded(rows));
  const most = $derived(Math.max(...shown.flatMap(({ now, before = 0 }) => [now, before])) || 1);
</script>

<table class="plain-table figure-table ruled" aria-label={label}>
  <thead>
    <tr>
      <th scope="col">Result</th>
      <td></td>
      {#if compared}<th scope="col" class="figure">Before</th>{/if}
      <th scope="col" class="figure">{compared ? 'Now' : 'Chance'}</th>
      {#if compared}<th scope="col" class="figure">Change</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each shown as { text, now, before = 0 }, index (index)}
      <tr>
        <th scope="row">{text}</th>
        <td class="bars">
          {#if compared}<div class="before" style:width="{(before / most) * 100}%"></div>{/if}
          <div style:width="{(now / most) * 100}%"></div>
        </td>
        {#if compared}<td class="figure muted">{finePercent(before)}</td>{/if}
        <td class="figure"><strong>{finePercent(now)}</strong></td>
        {#if compared}<td class="figure">{signedChange((now - before) * 100, 1)}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.9rem;
  }

  th,
  td {
    padding: 0.22rem 0;
  }

  .bars {
    width: 22%;
    padding-left: 0.5rem;
  }

  div {
    height: 0.55rem;
    border-radius: 0 3px 3px 0;
    background: var(--chart);
  }

  .before {
    height: 0.25rem;
    margin-bottom: 1px;
    background: #858c95;
  }

  .figure {
    width: 4rem;
  }
</style>
