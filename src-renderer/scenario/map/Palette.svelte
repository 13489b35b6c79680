<script lang="ts">
  import Bucket from '@lucide/svelte/icons/paint-bucket';
  import Brush from '@lucide/svelte/icons/paintbrush';
  import Line from '@lucide/svelte/icons/slash';
  import Box from '@lucide/svelte/icons/square-dashed';
  import { framed } from '#shared/art/pictures';
  import { boxAround } from '#shared/art/shapes';
  import { drawingToSvg } from '#shared/art/svg';
  import { groundDrawing } from '#shared/art/table';
  import { SHAPES } from '#shared/edit/scenario/paint';
  import { gridOf } from '#shared/grid/grid';
  import { SQUARE } from '#shared/grid/square';
  import type { TerrainLook } from '#shared/rules/schema/looks';
  import type { Picture } from '#shared/rules/schema/picture';
  import { SIDES } from '#shared/rules/schema/side';
  import SideMark from '../../play/SideMark.svelte';
  import { inWords } from '../../ui/form/slot';
  import { svgAddress } from '../../ui/format';
  import type { Editor } from '../editor.svelte';
  import { type Painter, SHAPE_KEYS } from './painter.svelte';

  const { editor, painter }: { editor: Editor; painter: Painter } = $props();
  const { paint } = $derived(painter);
  const { terrain } = $derived(editor.scenario.ruleset);

  const ICONS = { brush: Brush, line: Line, box: Box, fill: Bucket };

  /** Swatches are squares on any grid. A road, river or door is drawn to suit its neighbours, so each swatch has the usual ones. */
  const NEIGHBOURS: Partial<Record<TerrainLook, Record<string, TerrainLook>>> = {
    road: { A2: 'road', C2: 'road' },
    river: { B1: 'river', B3: 'river' },
    ford: { B1: 'river', B3: 'river' },
    bridge: { B1: 'river', B3: 'river', A2: 'road', C2: 'road' },
    door: { B1: 'wall', B3: 'wall', A2: 'floor', C2: 'floor' },
  };

  function swatch(look: TerrainLook, picture?: Picture): string {
    const cell = boxAround(0, 0, SQUARE);
    const own = framed(picture, cell, 0);
    if (own) return svgAddress(drawingToSvg(own, cell));
    const ground = { columns: 3, rows: 3, looks: { ...NEIGHBOURS[look], B2: look } };
    const { x, y } = gridOf(ground).centreOf('B2');
    const middle = boxAround(x, y, SQUARE * 0.98);
    return svgAddress(drawingToSvg(groundDrawing(ground), middle));
  }
</script>

<div class="tiles" role="group" aria-label="Paint by">
  {#each SHAPES as shape (shape)}
    {const Icon = ICONS[shape]}
    <button
      aria-pressed={painter.shape === shape}
      title="{inWords(shape)} ({SHAPE_KEYS[shape]})"
      onclick={() => painter.choose(shape)}
    >
      <Icon size="1.3em" />
      {inWords(shape)}
    </button>
  {/each}
</div>
<h3 class="eyebrow">Terrain</h3>
<div class="tiles" role="group" aria-label="Terrain">
  {#each terrain as { id, name, look, picture }, index (index)}
    <button
      aria-pressed={'terrain' in paint && paint.terrain === id}
      onclick={() => (painter.paint = { terrain: id })}
    >
      <img src={swatch(look, picture)} alt="" />
      {name}
    </button>
  {/each}
</div>
<h3 class="eyebrow">Deployment zones</h3>
<div class="zones" role="group" aria-label="Deployment zones">
  {#each [...SIDES, null] as zone (zone)}
    <button
      class={{ 'full-width': zone === null }}
      aria-pressed={'zone' in paint && paint.zone === zone}
      aria-label={zone === null ? undefined : `${editor.sideName(zone)} zone`}
      onclick={() => (painter.paint = { zone })}
    >
      {#if zone === null}No zone{:else}<SideMark side={zone} /> {editor.sideName(zone)}{/if}
    </button>
  {/each}
</div>
<p class="muted small">
  Before the battle, a player may rearrange the units that stand in their zone.
</p>

<style>
  div {
    display: grid;
    gap: 0.3rem;
  }

  .tiles {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }

  .tiles button {
    flex-direction: column;
    gap: 0.15rem;
    justify-content: start;
    padding: 0.25rem 0;
    font-size: 0.75rem;
    overflow-wrap: anywhere;
  }

  .zones {
    grid-template-columns: 1fr 1fr;
  }

  img {
    width: calc(100% - 0.5rem);
    border-radius: 4px;
    aspect-ratio: 1;
  }
</style>
