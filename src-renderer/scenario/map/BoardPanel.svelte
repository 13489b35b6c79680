<script lang="ts">
  import { describeTable } from '#shared/art/table';
  import { lengthOf, parseLength } from '#shared/util/lengths';
  import { counted, listed } from '#shared/util/words';
  import Problems from '../../ui/Problems.svelte';
  import ParsedField from '../../ui/form/ParsedField.svelte';
  import { type Editor, partOf } from '../editor.svelte';
  import { GRID_NAMES } from '../../play/gridNames';
  import GridDialog from './GridDialog.svelte';
  import ResizeDialog from './ResizeDialog.svelte';
  import type { Painter } from './painter.svelte';

  const { editor, painter }: { editor: Editor; painter: Painter } = $props();
  const { board, ruleset } = $derived(editor.scenario);
  const { words, shape, isAlternating } = $derived(editor.grid);
  const inches = $derived(editor.root.at('board').at('squareInches'));
  const tableSize = $derived(describeTable(board, Number(board.squareInches)));
  const ADVICE = 'Type a length of up to 36″, such as 3″ or 10 cm.';

  const terrain = $derived(
    ruleset.terrain.find(({ id }) => 'terrain' in painter.paint && id === painter.paint.terrain),
  );
  let resizing = $state(false);
  let regridding = $state(false);

  const problems = $derived(
    editor.problems.filter(
      (one) => partOf(one.path) === 'Terrain' && !inches.problems.includes(one),
    ),
  );

  const effects = $derived.by(() => {
    if (!terrain) return [];
    const { movement, cost = 1, closedTo, roadBonus, blocksSight, cover, height, notes } = terrain;
    const barred = ruleset.traits.filter(({ id }) => closedTo.includes(id)).map(({ name }) => name);
    return [
      { free: '', stops: 'Stops a unit that enters it.', closed: 'No unit can enter it.' }[
        movement
      ],
      cost !== 1 && movement !== 'closed' && `Costs ${cost} to enter.`,
      barred.length > 0 && `Closed to ${listed(barred)}.`,
      roadBonus > 0 && `A move made wholly on it goes ${counted(roadBonus, ...words)} further.`,
      blocksSight && 'Blocks sight.',
      cover > 0 && `Cover ${cover}.`,
      height > 0 && 'Higher ground.',
      notes,
    ].filter(Boolean);
  });
</script>

<h3 class="eyebrow">Board</h3>
<div class="row spread">
  <strong>{board.columns} × {board.rows} {words[1]}</strong>
  <button onclick={() => (resizing = true)}>Resize…</button>
</div>
<div class="row spread">
  <span>{GRID_NAMES[board.grid ?? 'squares'].name}{isAlternating ? ', counting 1 and 2' : ''}</span>
  <button onclick={() => (regridding = true)}>Grid…</button>
</div>
<ParsedField
  label="Size of a {words[0]}"
  hint="{shape === 'square'
    ? 'In'
    : 'Across its flats, in'} inches, or as in 10 cm. It needs a table of {tableSize}."
  of={inches}
  read={(text) => parseLength(text) ?? text}
  shown={typeof inches.value === 'string' ? inches.value : lengthOf(inches.value)}
  problems={inches.problems.slice(0, 1).map((problem) => ({ ...problem, message: ADVICE }))}
/>
{#if problems.length > 0}<div class="error"><Problems {problems} /></div>{/if}
{#if terrain}
  <div class="card">
    <h3 class="card-title">{terrain.name}</h3>
    <p class="muted">{effects.join(' ') || 'Has no effect on movement, sight or combat.'}</p>
  </div>
{/if}
{#if regridding}<GridDialog {editor} onclose={() => (regridding = false)} />{/if}
{#if resizing}<ResizeDialog {editor} onclose={() => (resizing = false)} />{/if}
