<script lang="ts">
  import { tick } from 'svelte';
  import type { CellAddress } from '#shared/edit/sheet';
  import CellInput from './CellInput.svelte';
  import { makeBlock, parseBlock, parseTable } from './clipboard';
  import type { Cursor } from './cursor.svelte';

  interface Props {
    label: string;
    headings: readonly string[];
    /** Row 0 holds the headings, which can be edited like any other cells. */
    headed: boolean;
    height: number;
    cursor: Cursor;
    textAt: (at: CellAddress) => string;
    faultAt: (at: CellAddress) => 'error' | 'warning' | undefined;
    /** The id of the list that explains the faults. */
    describedBy: string;
    onwrite: (at: CellAddress, block: string[][], typing: boolean) => void;
  }

  const { label, headings, headed, height, cursor, textAt, faultAt, describedBy, onwrite }: Props =
    $props();

  // Only the rows near the view are drawn, since a table may have a thousand.
  const ROW_PIXELS = 32;
  const DRAWN_ROWS = 40;
  let frame: HTMLElement;
  let dragging = false;
  let scrolled = $state(0);
  const rows = $derived.by(() => {
    const top = Math.max(0, Math.floor(scrolled / ROW_PIXELS) - 4);
    const near = Array.from({ length: DRAWN_ROWS }, (_, at) => top + at);
    const all = [...new Set([0, ...near, cursor.at.row, height - 1])];
    return all.filter((row) => row >= 0 && row < height).sort((a, b) => a - b);
  });

  export async function focus(): Promise<void> {
    await tick();
    frame.querySelector('input')?.focus();
  }

  function selected(): string[][] {
    const { row, column, rows, columns } = cursor.block;
    return Array.from({ length: rows }, (_, down) =>
      Array.from({ length: columns }, (_, at) => textAt({ row: row + down, column: column + at })),
    );
  }

  function clear(): void {
    const blanks = selected().map((cells) => cells.map(() => ''));
    onwrite(cursor.block, blanks, false);
  }

  function oncopy(event: ClipboardEvent): void {
    if (cursor.mode !== 'ready') return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', makeBlock(selected()));
    if (event.type === 'cut') clear();
  }

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text === '' || (cursor.mode !== 'ready' && !/[\t\n]/.test(text))) return;
    event.preventDefault();
    cursor.mode = 'ready';
    const [at, html] = [cursor.block, event.clipboardData?.getData('text/html') ?? ''];
    if (!/<table\b/i.test(html)) return onwrite(at, parseBlock(text), false);
    void parseTable(html, text).then((block) => onwrite(at, block, false));
  }

  function point(event: MouseEvent, at: CellAddress, extend: boolean): void {
    if (event.target instanceof HTMLInputElement || event.buttons !== 1) return;
    if (event.type === 'mouseenter' && (cursor.mode !== 'ready' || !dragging)) return;
    event.preventDefault();
    dragging = true;
    cursor.go(at, extend);
    void focus();
  }
</script>

<svelte:window onmouseup={() => (dragging = false)} />

<div class="frame scrolls" bind:this={frame} onscroll={() => (scrolled = frame.scrollTop)}>
  <table
    role="grid"
    aria-label={label}
    aria-rowcount={height + Number(!headed)}
    style:--row="{ROW_PIXELS}px"
    {oncopy}
    oncut={oncopy}
    {onpaste}
    onmousedown={() => (dragging = true)}
    onkeydown={(event) => event.defaultPrevented && focus()}
  >
    <tbody>
      {#if !headed}
        <tr class="head" aria-rowindex={1}>
          {#each headings as heading, column (column)}<th scope="col">{heading}</th>{/each}
        </tr>
      {/if}
      {#each rows as row, index (row)}
        {const skipped = $derived(row - (rows[index - 1] ?? -1) - 1)}
        {#if skipped > 0}<tr aria-hidden="true" style:height="{skipped * ROW_PIXELS}px"></tr>{/if}
        <tr class={{ head: headed && row === 0 }} aria-rowindex={row + (headed ? 1 : 2)}>
          {#each headings as heading, column (column)}
            {const at = $derived({ row, column })}
            {const active = $derived(cursor.at.row === row && cursor.at.column === column)}
            <td
              class={[faultAt(at), { active }]}
              role={headed && row === 0 ? 'columnheader' : 'gridcell'}
              aria-selected={cursor.covers(at)}
              onmousedown={(event) => point(event, at, event.shiftKey)}
              onmouseenter={(event) => point(event, at, true)}
            >
              <span>{textAt(at)}</span>
              {#if active}
                {const line = $derived(headed && row === 0 ? 'heading' : `row ${row + +!headed}`)}
                <CellInput
                  {cursor}
                  {describedBy}
                  label="{heading || `Column ${column}`}, {line}"
                  text={textAt(at)}
                  invalid={faultAt(at) === 'error'}
                  ontype={(text) => onwrite(at, [[text]], true)}
                  onclear={clear}
                />
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .frame {
    max-height: min(62vh, 1000px);
    border: 1px solid var(--border);
    border-radius: 6px;
    background: var(--input);
    scroll-padding-top: 34px;
  }

  table {
    min-width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    position: relative;
    height: var(--row);
    padding: 0 0.55rem;
    border: solid var(--border);
    border-width: 0 1px 1px 0;
    text-align: left;
    white-space: nowrap;
  }

  td {
    cursor: cell;
  }

  :is(th, td):first-child {
    width: 6rem;
    font-weight: 600;
  }

  :is(th, td):last-child {
    border-right: 0;
  }

  tr:last-child td {
    border-bottom: 0;
  }

  span {
    display: block;
    min-width: 2.2rem;
    max-width: 26rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .active span {
    visibility: hidden;
  }

  .head {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--raised);
    font-weight: 600;
  }

  table:focus-within [aria-selected='true'] {
    background-color: color-mix(in srgb, var(--focus) 12%, transparent);
  }

  td:is(.error, .warning) {
    background-image: linear-gradient(225deg, currentcolor 7px, transparent 7px);
  }
</style>
