<script lang="ts">
  import type { Problem } from '#shared/util/result';

  const { problems }: { problems: readonly Problem[] } = $props();
  const SHOWN = 50;
</script>

<ul class="plain stack">
  {#each problems.slice(0, SHOWN) as { place, message }, index (index)}
    <li>
      {#if place}<strong>{place}:</strong>{/if}
      {message}
    </li>
  {/each}
  {#if problems.length > SHOWN}
    <li class="muted">And {problems.length - SHOWN} more.</li>
  {/if}
</ul>
