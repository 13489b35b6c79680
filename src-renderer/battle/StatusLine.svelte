<script lang="ts">
  import { sideToDecide } from '#shared/battle/history/decisions';
  import type { Situation } from '#shared/battle/state/state';
  import type { Timeline } from '#shared/present/timeline';
  import SideMark from '../play/SideMark.svelte';
  import { whoseTurn } from '../play/heading';
  import OrderButtons from './OrderButtons.svelte';
  import type { Commander } from './commander.svelte';

  interface Props {
    view: Situation;
    timeline: Timeline;
    commander: Commander;
    prompt: string;
    /** No orders are left to give, so the button that ends the go is highlighted. */
    finished: boolean;
    /** The label of the button that ends the go. */
    passLabel: string;
    /** The order buttons stand here while their own panel is folded. */
    withOrders: boolean;
    onresult: () => void;
  }

  const { view, timeline, commander, prompt, finished, passLabel, withOrders, onresult }: Props =
    $props();
  const { inCommand, draft, unit } = $derived(commander);
  const side = $derived(view.verdict ? view.verdict.winner : (sideToDecide(view) ?? view.acting));

  /** With the focus still here, a stray Enter would end the next player's go too. */
  function pass({ currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.blur();
    commander.pass();
  }
</script>

<div class="row fill">
  {#if side !== null}<SideMark {side} />{/if}
  <p role="status">
    <strong class="side-{side} side-colour">{whoseTurn(view, timeline)}</strong>
    <span>{prompt}</span>
  </p>
  {#if withOrders && draft && unit}<OrderButtons {view} {commander} {draft} {unit} />{/if}
  {#if view.verdict}
    <button class="primary" onclick={onresult}>Result</button>
  {:else}
    <button data-once disabled={commander.advisee === null} onclick={() => commander.hint()}>
      Hint <kbd aria-hidden="true">H</kbd>
    </button>
    <button
      data-once
      class={{ primary: finished && inCommand }}
      disabled={!inCommand}
      onclick={pass}
    >
      {passLabel} <kbd aria-hidden="true">E</kbd>
    </button>
  {/if}
</div>

<style>
  p {
    flex: 1;
    line-height: 1.25;
  }

  strong {
    font-size: 1.08rem;
  }

  /* A prompt that does not fit takes the second line whole. */
  span {
    display: inline-block;
  }

  button {
    flex: none;
  }
</style>
