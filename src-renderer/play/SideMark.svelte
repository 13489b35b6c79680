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
    background: var(--side);
  }

  .side-0 {
    border-radius: 50%;
  }
</style>
