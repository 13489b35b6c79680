<script lang="ts">
  import type { Curve } from '#shared/combat/curves';
  import { percent } from '../ui/format';
  import { finePercent, roundTicks } from './figures';

  interface Props {
    /** What the horizontal axis, which all the curves share, counts. */
    counts: string;
    curves: readonly Curve[];
  }

  const { counts, curves }: Props = $props();
  const WIDTH = 1000;
  const THINNEST_BAR = 2.5;
  /** A tail below this share of its curve's peak would be drawn less than a pixel tall. */
  const FAINT = 0.005;

  const plots = $derived(
    curves.map((curve) => {
      const peak = curve.distribution.reduce((most, one) => Math.max(most, one.probability), 0);
      const bars = curve.distribution.filter(({ probability }) => probability > peak * FAINT);
      return { ...curve, peak, bars };
    }),
  );
  const from = $derived(Math.min(...plots.map(({ bars }) => bars[0]?.value ?? 0)));
  const to = $derived(Math.max(...plots.map(({ bars }) => bars.at(-1)?.value ?? 0)));
  const pitch = $derived(WIDTH / (to - from + 1));
  const across = (value: number): number => (value - from + 0.5) * pitch;
</script>

<div class="curves">
  {#each plots as { label, mean, sd, rsd, peak, bars }, index (index)}
    {const path = $derived(
      bars.map((bar) => `M${across(bar.value)} 100v${(-100 * bar.probability) / peak}`).join(''),
    )}
    <figure aria-label={label}>
      <figcaption class="row spread">
        <strong>{label}</strong>
        <span>
          <span class="muted">mean</span>
          {mean.toFixed(1)}
          <span class="muted">SD</span>
          {sd.toFixed(1)}
          <span class="muted">RSD</span>
          {percent(rsd)}
        </span>
      </figcaption>
      <div class="plot">
        <small class="muted">{percent(peak)}</small>
        <svg
          viewBox="0 0 {WIDTH} 100"
          preserveAspectRatio="none"
          role="img"
          aria-label="Mostly {bars[0]?.value} to {bars.at(-1)?.value}, none above {finePercent(
            peak,
          )}"
        >
          <rect x={across(mean - sd)} width={2 * sd * pitch} height="100" />
          <path d={path} stroke-width={Math.max(THINNEST_BAR, Math.min(pitch * 0.8, 90))} />
          <line x1={across(mean)} x2={across(mean)} y2="100" />
        </svg>
      </div>
    </figure>
  {/each}
  <div class="axis muted" aria-hidden="true">
    {#each roundTicks(from, to) as value (value)}
      <small style:left="{(100 * across(value)) / WIDTH}%">{value}</small>
    {/each}
  </div>
  <p class="muted">{counts}. The line is the mean, and the band one SD either side.</p>
</div>

<style>
  .curves {
    --gutter: 2.6rem;
    /* Room for half of the last label on the axis. */
    padding-right: 0.7rem;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }

  figure + figure {
    margin-top: 0.45rem;
  }

  strong {
    min-width: 0;
  }

  figcaption > span {
    flex: none;
  }

  figcaption .muted {
    margin-left: 0.3rem;
  }

  .plot {
    display: grid;
    grid-template-columns: var(--gutter) minmax(0, 1fr);
    margin-top: 0.15rem;
  }

  svg {
    width: 100%;
    height: clamp(3.9rem, 10vh, 8rem);
    border-bottom: 1px solid var(--muted);
  }

  rect {
    fill: color-mix(in srgb, var(--focus) 14%, transparent);
  }

  path {
    stroke: var(--chart);
  }

  line {
    stroke: var(--focus);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  .axis {
    position: relative;
    height: 1.3rem;
    margin-left: var(--gutter);
  }

  .axis small {
    position: absolute;
    translate: -50%;
  }

  small,
  p {
    font-size: 0.82rem;
  }
</style>
