<script lang="ts">
  import { sceneToSvg } from '#shared/art/svg';
  import { setUp } from '#shared/battle/engine/setUp';
  import { viewFor } from '#shared/battle/view';
  import { gridOf } from '#shared/grid/grid';
  import { type RulerMark, rulersOf } from '#shared/grid/layout';
  import type { Figures } from '#shared/playtest/figures';
  import { sceneOf } from '#shared/present/scene';
  import type { Scenario } from '#shared/rules/schema/scenario';
  import { sum } from '#shared/util/lists';
  import { listed } from '#shared/util/words';
  import { svgAddress } from '../ui/format';

  interface Props {
    scenario: Scenario;
    figures: Figures;
    names: [string, string];
  }

  const { scenario, figures, names }: Props = $props();
  const { columns, rows } = $derived(scenario.board);
  const grid = $derived(gridOf(scenario.board));
  const { width, height } = $derived(grid.extent);
  const { across, down } = $derived(rulersOf(scenario.board));
  const { deaths, games } = $derived(figures);
  const ground = $derived(
    svgAddress(
      sceneToSvg({ ...sceneOf(viewFor('public', setUp(scenario, 0))), bases: [], plots: [] }),
    ),
  );
  const most = $derived(sum(deaths[0]?.counts ?? []));
  /** Room for the coordinates, which keep their size however large the board. */
  const margin = $derived(5 * Math.max(columns, rows));
  const labelled = (marks: RulerMark[]): RulerMark[] =>
    marks.filter((_, index) => index % Math.ceil(margin / 80) === 0);

  const summary = $derived(
    listed(deaths.slice(0, 3).map(({ square, counts }) => `${square} (${sum(counts)})`)),
  );
</script>

<svg
  viewBox="{-margin} {-margin} {width + margin} {height + margin}"
  role="img"
  aria-label="Map of where units were destroyed"
>
  <image href={ground} {width} {height} />
  <g font-size={0.55 * margin}>
    {#each labelled(across) as { label, at } (label)}
      <text x={at} y={-margin / 2}>{label}</text>
    {/each}
    {#each labelled(down) as { label, at } (label)}
      <text x={-margin / 2} y={at}>{label}</text>
    {/each}
  </g>
  {#each deaths as { square, counts } (square)}
    {const { x, y } = $derived(grid.centreOf(square))}
    {const radius = $derived(Math.max(5, 48 * Math.sqrt(sum(counts) / most)))}
    <g transform="translate({x} {y}) rotate(-90)">
      <title>{square}: {names[0]} lost {counts[0]}, {names[1]} lost {counts[1]}</title>
      <circle class="second" r={radius} />
      <circle
        class="first"
        r={radius / 2}
        stroke-width={radius}
        pathLength={sum(counts)}
        stroke-dasharray="{counts[0]} {sum(counts)}"
      />
      <circle class="rim" r={radius} />
    </g>
  {/each}
</svg>
<p class="muted small">
  {#if deaths.length === 0}
    No unit was destroyed.
  {:else}
    <span class="key first"></span>
    {names[0]} and <span class="key second"></span>
    {names[1]} units destroyed in {games === 1 ? 'the battle' : `all ${games} battles`}; the more,
    the larger the disc. Most fell in {summary}.
  {/if}
</p>

<style>
  svg {
    width: 100%;
    max-height: 24rem;
  }

  image {
    filter: saturate(0.55);
  }

  text {
    fill: var(--muted);
    text-anchor: middle;
    dominant-baseline: central;
  }

  /* Dark against light, so that the two can be told apart without colour. */
  .first {
    --fill: #17397a;
  }

  .second {
    --fill: #f4796b;
  }

  circle.first {
    fill: none;
    stroke: var(--fill);
  }

  circle.second {
    fill: var(--fill);
  }

  .rim {
    fill: none;
    stroke: #fff;
    stroke-width: 2.5;
  }

  .key {
    display: inline-block;
    width: 0.8em;
    height: 0.8em;
    border-radius: 50%;
    background: var(--fill);
    box-shadow: 0 0 0 1px #fff;
  }
</style>
