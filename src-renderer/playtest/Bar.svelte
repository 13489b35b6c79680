<script lang="ts">
  import type { Side } from '#shared/rules/schema/side';

  interface Props {
    /** All three are shares of the whole width. */
    value: number;
    track?: number;
    interval?: { low: number; high: number };
    side?: Side | null;
  }

  const { value, track = 1, interval, side = null }: Props = $props();
</script>

<!-- Hidden from screen readers, which read the same figures beside it. -->
<div class={['bar', side !== null && `side-${side}`, { tall: interval }]} aria-hidden="true">
  <div class="track" style:width="{100 * track}%"></div>
  <div class="value" style:width="{100 * value}%"></div>
  {#if interval}
    <div
      class="interval"
      style:left="{100 * interval.low}%"
      style:right="{100 * (1 - interval.high)}%"
    ></div>
  {/if}
</div>

<style>
  .bar {
    position: relative;
    min-width: 4rem;
    height: 0.65rem;
  }

  .tall {
    height: 1.4rem;
  }

  .bar > div {
    position: absolute;
    inset-block: 0;
    border-radius: 3px;
  }

  .track {
    background: color-mix(in srgb, var(--text) 12%, transparent);
  }

  .value {
    background: var(--side, light-dark(#a67c22, #c9ad62));
  }

  .tall .value {
    opacity: 0.62;
  }

  .bar > .interval {
    inset-block: 22%;
    border-inline: 2px solid var(--text);
    border-radius: 0;
    background: linear-gradient(var(--text) 0 0) center / 100% 2px no-repeat;
  }
</style>
