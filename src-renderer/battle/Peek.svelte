<!-- At a shared screen in fog. It is offered in every go, so as not to tell who has anything left to conceal. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { View } from '#shared/battle/view';
  import { possessive } from '#shared/util/words';
  import { shortSideName } from '../play/heading';

  interface Props {
    view: View;
    peeking: boolean;
    onpeek: (isPeeking: boolean) => void;
  }

  const { view, peeking, onpeek }: Props = $props();
</script>

{#if view.sight !== undefined && view.acting !== null && !view.verdict && !view.seats.some(Boolean)}
  {const whose = $derived(possessive(shortSideName(view, view.acting)))}
  <section class="stack" aria-label="Fog of war">
    <button data-once onclick={() => onpeek(!peeking)}>
      {#if peeking}
        <EyeOff size="1em" /> Put away {whose} secrets
      {:else}
        <Eye size="1em" /> Peek at {whose} concealed units
      {/if}
      <kbd aria-hidden="true">V</kbd>
    </button>
    <p class="muted small">
      {peeking ? 'They are put away as this go ends.' : 'The other player should look away first.'}
    </p>
  </section>
{/if}

<style>
  section {
    flex: none;
    gap: 0.2rem;
  }
</style>
