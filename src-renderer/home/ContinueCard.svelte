<script lang="ts">
  import { hasBoard } from '#shared/battle/battlefield/battlefields';
  import { describeTurn } from '#shared/present/narration/line';
  import { describeVerdict } from '#shared/present/narration/narrate';
  import MapPicture from '../play/MapPicture.svelte';
  import type { Game } from '../session/game.svelte';

  interface Props {
    game: Game;
    /** It came from the autosave after a crash. */
    recovered: boolean;
    oncontinue: () => void;
    ondiscard: () => void;
  }

  const { game, recovered, oncontinue, ondiscard }: Props = $props();
  const { state } = $derived(game.battle);
</script>

<section class="stack" aria-labelledby="last-battle">
  <h2 id="last-battle" class="eyebrow">Last battle</h2>
  <div class="card stack">
    {#if recovered}
      <p class="warning" role="alert">
        Sandtable did not close properly. This battle was recovered from its autosave.
      </p>
    {/if}
    {#if hasBoard(state)}<MapPicture of={state} />{/if}
    <h3 class="card-title">{state.setting.name}</h3>
    <p class="muted">
      {describeTurn(state)}{game.unsaved ? ', unsaved' : ''}.
      {state.verdict ? describeVerdict(state, state.verdict) : ''}
    </p>
    <div class="row">
      <button class="primary" onclick={oncontinue}>Continue</button>
      {#if game.unsaved}<button onclick={ondiscard}>Discard…</button>{/if}
    </div>
  </div>
</section>

<style>
  .card {
    overflow-wrap: anywhere;
  }

  .primary {
    flex: 1;
  }
</style>
