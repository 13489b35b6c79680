<!-- Asked before a branch of a game in which the computer commands both sides. -->
<script lang="ts">
  import { sideName } from '#shared/battle/state/units';
  import type { View } from '#shared/battle/view';
  import { SIDES, type Side } from '#shared/rules/schema/side';
  import SideMark from '../play/SideMark.svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    view: View;
    /** `null` leaves both sides to the computer. */
    onpick: (side: Side | null) => void;
    onclose: () => void;
  }

  const { view, onpick, onclose }: Props = $props();
</script>

<Dialog title="Take a side?" {onclose}>
  <div class="stack">
    <p>The computer commands both sides. Play on from turn {view.turn} as:</p>
    {#each SIDES as side (side)}
      <button class="side" onclick={() => onpick(side)}>
        <SideMark {side} />
        <span class="name">{sideName(view, side)}</span>
        {#if view.acting === side}<span class="muted">to act</span>{/if}
      </button>
    {/each}
  </div>
  {#snippet buttons()}
    <button onclick={onclose}>Cancel</button>
    <button onclick={() => onpick(null)}>Only watch</button>
  {/snippet}
</Dialog>

<style>
  .side {
    padding-block: 0.6rem;
    text-align: left;
  }

  .name {
    flex: 1;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
