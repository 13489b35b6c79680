<script lang="ts">
  import type { Side } from '#shared/rules/schema/side';

  const { side }: { side: Side } = $props();
</script>

<!-- Round for one side and square for the other, like their SP counters. -->
<span class="side-{side}" aria-hidden="true"></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 0.75em;
    height: 0.75em;
    /* The edge shows a white side on a light page, and a black one on a dark page. */
    border: 1px solid var(--side);
    background: var(--side-fill);
  }

  .side-0 {
    border-radius: 50%;
  }
</style>
