<script lang="ts">
  import { type Chart, phaseNumbers, rowShares } from '#shared/rules/schema/chart';
  import { percent } from '../../ui/format';

  interface Props {
    chart: Chart;
    /** The id of the list that explains the faults. */
    describedBy: string;
    /** No row is active in any phase. */
    isEmpty: boolean;
    ontoggle: (row: number, phase: number) => void;
  }

  const { chart, describedBy, isEmpty, ontoggle }: Props = $props();
  /** Actions beyond the last phase stay on show, so that the author sees what fewer phases would cut. */
  const phases = $derived(phaseNumbers(Math.max(chart.phases, ...chart.rows.flat())));
  const shares = $derived(rowShares(chart));

  let wanted = $state({ row: 1, phase: 1 });
  const cursor = $derived({
    row: Math.max(1, Math.min(wanted.row, shares.length)),
    phase: Math.max(1, Math.min(wanted.phase, phases.length)),
  });
  let table: HTMLTableElement;

  function onkeydown(event: KeyboardEvent): void {
    const { row, phase } = cursor;
    const move = {
      ArrowUp: { row: row - 1, phase },
      ArrowDown: { row: row + 1, phase },
      ArrowLeft: { row, phase: phase - 1 },
      ArrowRight: { row, phase: phase + 1 },
      Home: { row, phase: 1 },
      End: { row, phase: phases.length },
    }[event.key];
    if (!move) return;
    event.preventDefault();
    wanted = move;
    table.rows[cursor.row]?.querySelectorAll('input')[cursor.phase - 1]?.focus();
  }
</script>

<div class="frame scrolls">
  <table bind:this={table} role="grid" aria-label="Chart" {onkeydown}>
    <thead>
      <tr>
        <th scope="col">Initiative</th>
        {#each phases as phase (phase)}
          <th scope="col" class={{ error: phase > chart.phases }}>{phase}</th>
        {/each}
        <th scope="col" class="figure">Actions</th>
        <th scope="col" class="figure">Share</th>
      </tr>
    </thead>
    <tbody>
      {#each shares as { row, from, to, actions, share } (row)}
        {const active = $derived(new Set(chart.rows[row - 1]))}
        <tr>
          <th scope="row">{to === null ? `${from}+` : to === from ? to : `${from}–${to}`}</th>
          {#each phases as phase (phase)}
            <td>
              <input
                type="checkbox"
                aria-label="Row {row}, phase {phase}"
                aria-invalid={isEmpty || (phase > chart.phases && active.has(phase))}
                aria-describedby={describedBy}
                tabindex={row === cursor.row && phase === cursor.phase ? 0 : -1}
                onfocus={() => (wanted = { row, phase })}
                bind:checked={() => active.has(phase), () => ontoggle(row, phase)}
              />
            </td>
          {/each}
          <td class="figure">{actions}</td>
          <td class="figure">{percent(share)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .frame {
    --share-width: 3.8rem;
    max-height: 62vh;
    scroll-padding: 2rem 9rem 0 6rem;
  }

  table {
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
  }

  th,
  td {
    padding: 1.5px;
    font-weight: 600;
  }

  thead th,
  th:first-child {
    position: sticky;
    background: var(--surface);
  }

  thead th {
    top: 0;
    z-index: 1;
  }

  th:first-child {
    left: 0;
    padding-right: 0.7rem;
    text-align: left;
  }

  .figure {
    position: sticky;
    right: var(--share-width);
    padding-left: 0.8rem;
    background: var(--surface);
    text-align: right;
  }

  .figure:last-child {
    right: 0;
    min-width: var(--share-width);
  }

  td.figure {
    font-weight: inherit;
  }

  input {
    display: block;
    width: 2.05rem;
    height: 1.8rem;
    margin: 0;
    padding: 0;
    border-color: color-mix(in srgb, var(--muted) 70%, transparent);
    border-radius: 4px;
    outline-offset: -1px;
    cursor: pointer;
    appearance: none;
  }

  input:checked {
    background: radial-gradient(circle, var(--on-accent) 3px, var(--accent-fill) 4px);
  }

  input[aria-invalid='true'] {
    border: 2px solid var(--danger);
  }
</style>
