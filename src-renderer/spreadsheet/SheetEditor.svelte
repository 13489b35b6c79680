<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { startsWith } from '#shared/edit/paths';
  import { type CellAddress, type DraftSheet, pasteBlock } from '#shared/edit/sheet';
  import { meansNothing } from '#shared/rules/effectWords';
  import type { EffectNames } from '#shared/rules/schema/effect';
  import type { Path } from '#shared/rules/validate/findings';
  import type { Problem } from '#shared/util/result';
  import Menu from '../ui/Menu.svelte';
  import type { Slot } from '../ui/form/slot';
  import Grid from './Grid.svelte';
  import { Cursor } from './cursor.svelte';

  interface Props {
    label: string;
    of: Slot<T>;
    sheet: DraftSheet<T>;
    names: EffectNames;
    /** What the user can pick for a cell that takes effects. */
    picks?: readonly string[];
    onrefuse: (problems: Problem[]) => void;
    /** More about the row that the cursor is in. */
    children?: Snippet<[row: number]>;
  }

  const { label, of, sheet, names, picks = [], onrefuse, children }: Props = $props();
  const id = $props.id();
  const SHOWN_FAULTS = 8;
  let grid: ReturnType<typeof Grid>;

  const headings = $derived(sheet.headings(of.value));
  const height = $derived(sheet.height(of.value));
  const cursor = new Cursor(() => ({ rows: height, columns: headings.length }));
  const textAt = (at: CellAddress): string => sheet.read(of.value, at, names);

  /** A problem with a whole row is shown in its first cell. */
  function cellOf(path: Path): CellAddress | undefined {
    const row = typeof path[1] === 'number' ? path[1] + sheet.rows.first : 0;
    for (const line of [row, 0]) {
      const column = headings.findIndex((_, at) =>
        startsWith(path, sheet.pathOf({ row: line, column: at })),
      );
      if (column >= 0) return { row: line, column };
    }
    const first = { row, column: 0 };
    return path.length > 1 && startsWith(sheet.pathOf(first), path.slice(0, 2)) ? first : undefined;
  }

  const faults = $derived(
    (['error', 'warning'] as const)
      .flatMap((kind) =>
        of[kind === 'error' ? 'problems' : 'warnings'].flatMap(({ message, path = [] }) => {
          const at = cellOf(path.slice(of.path.length));
          return at ? [{ kind, message, at }] : [];
        }),
      )
      .sort((a, b) => a.at.row - b.at.row),
  );

  const kinds = $derived(
    new Map(faults.toReversed().map(({ at, kind }) => [`${at.row} ${at.column}`, kind])),
  );

  function faultAt({ row, column }: CellAddress): 'error' | 'warning' | undefined {
    return kinds.get(`${row} ${column}`);
  }

  function onwrite(at: CellAddress, block: string[][], typing: boolean): void {
    const write = (value: T): void => {
      const refusal = pasteBlock(sheet, value, at, block, names);
      if (refusal) onrefuse(refusal.problems);
    };
    of.update(write, sheet.pathOf(at), typing);
  }

  function go(at: CellAddress): void {
    cursor.go(at);
    void grid.focus();
  }

  function pick(words: string): void {
    const { at } = cursor;
    const text = textAt(at);
    onwrite(at, [[meansNothing(text) ? words : `${text} + ${words}`]], false);
    go(at);
  }

  const axes = $derived([
    { noun: 'row' as const, axis: sheet.rows, count: height },
    { noun: 'column' as const, axis: sheet.columns, count: headings.length },
  ]);
</script>

<div class="stack">
  <Grid
    bind:this={grid}
    {...{ label, headings, height, cursor, textAt, faultAt, onwrite }}
    headed={sheet.rows.first > 0}
    describedBy={id}
  />
  <div class="tools row wrap" role="group" aria-label="{label} tools">
    {#each axes as { noun, axis, count } (noun)}
      {#if axis}
        {const here = $derived(Math.min(cursor.at[noun], count - 1))}
        {const insert = (at: number): void => {
          of.update((value) => axis.insert(value, at));
          go(noun === 'row' ? { row: at, column: 0 } : { row: 0, column: at });
        }}
        {const full = $derived(count - axis.first >= axis.most)}
        <Menu
          label={noun === 'row' ? 'Row' : 'Column'}
          items={[
            {
              label: noun === 'row' ? 'Insert row above' : 'Insert column to the left',
              disabled: full || here < axis.first,
              run: () => insert(here),
            },
            {
              label: noun === 'row' ? 'Insert row below' : 'Insert column to the right',
              disabled: full,
              run: () => insert(here + 1),
            },
            {
              label: `Delete ${noun}`,
              disabled: here < axis.first,
              run: () => {
                of.update((value) => axis.remove(value, here));
                go(cursor.at);
              },
            },
          ]}
        />
        <button disabled={full} onclick={() => insert(count)}>Add {noun}</button>
      {/if}
    {/each}
    {#if picks.length > 0}
      <Menu
        label="Add effect"
        disabled={height === 0 || !sheet.takesEffects(cursor.at)}
        items={picks.map((words) => ({ label: words, run: () => pick(words) }))}
      />
    {/if}
  </div>
  <ul {id} class="plain" aria-live="polite" aria-label="{label} problems">
    {#each faults.slice(0, SHOWN_FAULTS) as { kind, message, at }, index (index)}
      {const row = $derived(at.row + 1 - sheet.rows.first)}
      <li class={kind}>
        <button class="quiet" onclick={() => go(at)}>{row > 0 ? `Row ${row}` : 'Heading'}</button>
        {message}
      </li>
    {/each}
    {#if faults.length > SHOWN_FAULTS}
      <li class="muted">And {faults.length - SHOWN_FAULTS} more.</li>
    {/if}
  </ul>
  {@render children?.(cursor.at.row)}
</div>

<style>
  .tools {
    gap: 0.35rem;
  }

  .tools,
  ul {
    font-size: 0.9rem;
  }

  li button {
    padding: 0;
    font-weight: 600;
    text-decoration: underline;
  }
</style>
