<!-- What is wrong with a part as a whole, and so belongs to none of its fields. -->
<script lang="ts" generics="T">
  import type { Problem } from '#shared/util/result';
  import type { Slot } from './slot';

  const { of }: { of: Slot<T> } = $props();
  const isOwn = ({ path }: Problem): boolean => path?.length === of.path.length;
</script>

{#each of.problems.filter(isOwn) as { message }, at (at)}
  <p class="error full-width" role="status">{message}</p>
{/each}
{#each of.warnings.filter(isOwn) as { message }, at (at)}
  <p class="warning full-width" role="status">{message}</p>
{/each}
