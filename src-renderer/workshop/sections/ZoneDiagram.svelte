<script lang="ts">
  import { polygon } from '#shared/art/shapes';
  import { gridOf } from '#shared/grid/grid';
  import { SQUARE, type GridName } from '#shared/grid/square';
  import { isInZone, type MovementRules } from '#shared/rules/schema/movement';
  import { counted } from '#shared/util/words';

  interface Props {
    rules: Pick<MovementRules, 'zone' | 'facing'>;
    grid: GridName;
    caption: string;
  }

  const { rules, grid: name, caption }: Props = $props();

  const MIDDLE = 'B2';
  const SPAN = 3.1 * SQUARE;
  const grid = $derived(gridOf({ grid: name, columns: 3, rows: 3 }));
  const centre = $derived(grid.centreOf(MIDDLE));
  const around = $derived(grid.neighbours(MIDDLE));
  const zone = $derived(
    around.filter((square) => isInZone(rules, grid, MIDDLE, grid.facingFrom('south'), square)),
  );
</script>

<figure>
  <svg
    role="img"
    aria-label="A unit controls {zone.length} of {counted(around.length, 'neighbour')}"
    viewBox="{centre.x - SPAN / 2} {centre.y - SPAN / 2} {SPAN} {SPAN}"
  >
    {#each grid.shape === 'square' ? grid.all : [MIDDLE, ...around] as square (square)}
      {const { x, y } = $derived(grid.centreOf(square))}
      <g transform="translate({x} {y})">
        <path class={['cell', { held: zone.includes(square) }]} d={polygon(grid.outline)} />
        {#if zone.includes(square)}<circle r="10" />{/if}
        {#if square === MIDDLE}
          <path
            class="unit"
            d={rules.facing ? 'M0 -32l30 26v32h-60v-32Z' : 'M-26 -26h52v52h-52Z'}
          />
        {/if}
      </g>
    {/each}
  </svg>
  <figcaption class="muted small">{caption}</figcaption>
</figure>

<style>
  figure {
    margin: 0;
    text-align: center;
  }

  svg {
    width: 5.5rem;
  }

  .cell {
    fill: var(--panel);
    stroke: color-mix(in srgb, var(--muted) 65%, var(--on-accent));
    stroke-width: 2;
  }

  .held {
    fill: var(--accent-fill);
  }

  circle {
    fill: var(--on-accent);
  }

  .unit {
    fill: var(--side-0);
  }
</style>
