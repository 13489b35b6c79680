<!-- Fields that stand among words. Their labels are hidden, and their messages go below. -->
<script lang="ts" module>
  import { type Snippet, hasContext, setContext } from 'svelte';

  const KEY = Symbol('sentence');

  export function isInSentence(): boolean {
    return hasContext(KEY);
  }
</script>

<script lang="ts">
  const { children }: { children: Snippet } = $props();
  setContext(KEY, true);
</script>

<div class="row wrap">{@render children()}</div>

<style>
  div {
    --field-padding: 0.18rem 0.4rem;
    position: relative;
    gap: 0.3rem 0.35rem;
    min-width: 0;
  }

  div :global(:is(input, select)) {
    min-width: 2.5rem;
    max-width: 100%;
    padding: var(--field-padding);
    field-sizing: content;
  }
</style>
