<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import type { Battle } from '#shared/battle/history/history';
  import { type Action, isReply } from '#shared/battle/state/actions';
  import { type ComputerTurn, speed } from './computer.svelte';

  const { battle, computer }: { battle: Battle; computer: ComputerTurn } = $props();

  /**
   * The reason for the computer's last order stays on show through its dice and choices, when it
   * ends its go, and while its hidden units hold.
   */
  function isAfterthought(action: Action | undefined): boolean {
    if (action?.type === 'order')
      return (
        action.reason !== undefined && battle.state.units[action.order.unit]?.concealed === 'hidden'
      );
    return isReply(action) || (action?.type === 'pass' && action.reason !== undefined);
  }

  /** The reason for the latest order, if the computer gave it. */
  const reason = $derived.by(() => {
    let index = battle.cursor - 1;
    while (isAfterthought(battle.log[index]?.action)) index--;
    return battle.log[index]?.events.find((event) => event.type === 'reasoned');
  });

  /** A focused list swallows one-letter shortcuts, so a mouse choice gives up the focus. */
  let byMouse = false;
</script>

<section class="stack" aria-label="Computer">
  <div class="row wrap">
    <h2 class="eyebrow">Computer</h2>
    <button data-once onclick={() => (computer.paused = !computer.paused)}>
      {#if computer.paused}<Play size="1em" /> Play{:else}<Pause size="1em" /> Pause{/if}
    </button>
    <button disabled={!computer.due} onclick={() => computer.stepOnce()}>
      <StepForward size="1em" /> Step
    </button>
    <select
      aria-label="Speed"
      bind:value={speed.value}
      onpointerdown={() => (byMouse = true)}
      onkeydown={() => (byMouse = false)}
      onchange={({ currentTarget }) => byMouse && currentTarget.blur()}
    >
      <option value="slow">Slow</option>
      <option value="normal">Normal</option>
      <option value="fast">Fast</option>
    </select>
  </div>
  {#if reason}<p class="card side-{reason.side}" aria-live="polite">{reason.text}</p>{/if}
</section>

<style>
  section {
    container-type: inline-size;
  }

  @container (max-width: 21rem) {
    button :global(svg) {
      display: none;
    }
  }

  h2 {
    flex: 1;
  }

  .row {
    gap: 0.25rem;
  }

  button,
  select {
    padding: 0.15rem 0.3rem;
    gap: 0.2rem;
    font-size: 0.88rem;
  }

  p {
    padding-block: 0.5rem;
    border-left: 3px solid var(--side);
  }
</style>
