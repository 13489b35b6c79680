<script lang="ts" module>
  /** Places on a three-by-three grid, numbered across and down. */
  const PLACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
  const pip = (place: number): string =>
    `M${4.1 + (place % 3) * 5.7} ${6.3 + Math.floor(place / 3) * 5.7}a2.2 2.2 0 1 0 0 -.01z`;
  /** One path for a face, since a melee shows some thirty dice at a click. */
  const PIPS = PLACES.map((places) => places.map(pip).join(''));
</script>

<script lang="ts">
  import { isSymbol } from './tally';

  interface Props {
    face: number | string;
    faces: number;
    look?: 'attack' | 'defence';
    /** Cancelled by, or cancelling, a die of the other pool. */
    cancelled?: boolean;
    /** It made the roll a success. */
    scoring?: boolean;
  }

  const { face, faces, look = 'attack', cancelled = false, scoring = false }: Props = $props();

  const pips = $derived(faces <= 6 && typeof face === 'number' ? PIPS[face - 1] : undefined);
  const label = $derived(`${face}${cancelled ? ', cancelled' : scoring ? ', counted' : ''}`);
</script>

{#if isSymbol(face)}
  <span
    class={['symbol one-line', look, { cancelled, scoring }]}
    role="img"
    aria-label={label}
    title={label}
  >
    {face}
  </span>
{:else}
  <svg
    class={['die', look, { cancelled, scoring }]}
    viewBox="0 0 24 24"
    role="img"
    aria-label={label}
  >
    <g class="body">
      <rect x="0.5" y="0.5" width="23" height="23" rx="5" />
      {#if pips}
        <path d={pips} />
      {:else}
        <text x="12" y="12.7" font-size={String(face).length > 2 ? 10 : 14}>{face}</text>
      {/if}
    </g>
    {#if cancelled}<line x1="2" y1="22" x2="22" y2="2" pathLength="1" />{/if}
  </svg>
{/if}

<style>
  .die {
    flex: none;
    width: var(--die, 1.7rem);
    height: var(--die, 1.7rem);
    fill: #24211c;
    animation: tumble var(--beat, 0s) ease-out backwards;
  }

  rect {
    fill: #f8f2e3;
    stroke: #0006;
  }

  .defence {
    fill: #f3f5f8;
  }

  .defence rect {
    fill: #4c5868;
  }

  .scoring {
    fill: var(--on-accent);
  }

  .scoring rect {
    fill: var(--accent-fill);
    stroke: light-dark(#74500c, #0006);
    stroke-width: 1.6;
  }

  /* A die as wide as the word on it. */
  .symbol {
    display: inline-block;
    min-width: var(--die, 1.7rem);
    max-width: 9em;
    padding: 0 0.35em;
    border: 1px solid #0006;
    border-radius: 0.4em;
    background: #f8f2e3;
    color: #24211c;
    font-size: max(0.8rem, var(--die, 1.7rem) * 0.46);
    line-height: calc(var(--die, 1.7rem) - 2px);
    text-align: center;
    animation: tumble var(--beat, 0s) ease-out backwards;
  }

  .symbol.defence {
    background: #4c5868;
    color: #f3f5f8;
  }

  .symbol.scoring {
    border-color: light-dark(#74500c, #0006);
    background: var(--accent-fill);
    color: var(--on-accent);
    font-weight: 700;
  }

  .symbol.cancelled {
    border-style: dashed;
    border-color: var(--muted);
    background: none;
    color: var(--muted);
    text-decoration: line-through 2px light-dark(#c0271d, #ff6f61);
  }

  text {
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: middle;
  }

  .cancelled .body {
    opacity: 0.42;
    animation: fade var(--beat, 0s) var(--beat, 0s) backwards;
  }

  line {
    stroke: light-dark(#c0271d, #ff6f61);
    stroke-width: 2.2;
    stroke-dasharray: 1;
    animation: strike var(--beat, 0s) var(--beat, 0s) backwards;
  }

  @keyframes tumble {
    from {
      opacity: 0;
      rotate: -70deg;
      scale: 0.6;
    }
  }

  @keyframes fade {
    from {
      opacity: 1;
    }
  }

  @keyframes strike {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
