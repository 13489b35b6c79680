<script lang="ts">
  import { untrack } from 'svelte';
  import { type Shape, boxAround, circle, group, path, polygon } from '#shared/art/shapes';
  import { drawingToSvg } from '#shared/art/svg';
  import { regridded } from '#shared/edit/scenario/regrid';
  import { gridOf } from '#shared/grid/grid';
  import { GRIDS, type GridName, SQUARE } from '#shared/grid/square';
  import Dialog from '../../ui/Dialog.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import { svgAddress } from '../../ui/format';
  import type { Editor } from '../editor.svelte';
  import { GRID_NAMES } from '../../play/gridNames';

  const { editor, onclose }: { editor: Editor; onclose: () => void } = $props();
  const { grid = 'squares', alternating = false } = untrack(() => editor.scenario.board);
  const wanted = $state({ grid, alternating });
  const { scenario, losses } = $derived(regridded(editor.scenario, wanted));

  /** One square, and those that a unit can step to from it. */
  function sample(name: GridName): string {
    const { centreOf, neighbours, outline } = gridOf({ columns: 3, rows: 3, grid: name });
    const cell = (fill: string): Shape =>
      path(polygon(outline), { fill, stroke: '#4c6330', width: 5 });
    const step = [cell('#9fb56c'), circle(0, 0, 11, { fill: '#fffaec' })];
    const drawing = [
      ...neighbours('B2').map((square) => group(centreOf(square), step)),
      group(centreOf('B2'), [cell('#ffd24d')]),
    ];
    const { x, y } = centreOf('B2');
    return svgAddress(drawingToSvg(drawing, boxAround(x, y, 3.1 * SQUARE)));
  }

  function change(): void {
    if (scenario !== editor.scenario) editor.become(['board'], scenario);
    onclose();
  }
</script>

<Dialog title="Change the grid" {onclose}>
  <div class="stack">
    <div class="grids" role="radiogroup" aria-label="Grid">
      {#each GRIDS as name (name)}
        <label class="card row">
          <input type="radio" name="grid" value={name} bind:group={wanted.grid} />
          <img src={sample(name)} alt="" />
          <span>
            <strong>{GRID_NAMES[name].name}</strong>
            <small class="muted">{GRID_NAMES[name].about}</small>
          </span>
        </label>
      {/each}
    </div>
    {#if wanted.grid === 'diagonals'}
      <Tick
        label="Every second diagonal step counts 2"
        checked={wanted.alternating}
        ontick={(checked) => (wanted.alternating = checked)}
      />
    {/if}
    <p class="muted">
      Terrain, units, zones and objectives keep their places, such as C4, but the distances between
      them change.
    </p>
    <ul class="warning" aria-live="polite">
      {#each losses as loss (loss)}<li>{loss}</li>{/each}
    </ul>
  </div>
  {#snippet buttons()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" onclick={change}>Change the grid</button>
  {/snippet}
</Dialog>

<style>
  .grids {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  label {
    padding: 0.5rem;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }

  input,
  img {
    flex: none;
  }

  img {
    width: 3.2rem;
  }

  small {
    display: block;
  }

  ul {
    margin: 0;
  }
</style>
