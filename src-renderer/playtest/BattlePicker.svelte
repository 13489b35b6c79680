<script lang="ts">
  import { describeExample, sideNamesOf } from '#shared/playtest/figures';
  import { EXAMPLES } from '#shared/playtest/tally';
  import type { PlaytestRun } from './run.svelte';

  interface Props {
    run: PlaytestRun;
    busy: boolean;
    onopen: (game: number) => void;
  }

  const { run, busy, onopen }: Props = $props();
  const names = $derived(sideNamesOf(run.playtest.subject));
  let game = $state(1);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onopen(game);
  }
</script>

<form class="row wrap" aria-label="Open a battle" {onsubmit}>
  <span class="muted">Step through:</span>
  {#each EXAMPLES as kind (kind)}
    {const example = $derived(run.tally.examples[kind])}
    {#if example}
      <button
        type="button"
        title="{describeExample(kind, names)}: battle {example.game}"
        disabled={busy}
        onclick={() => onopen(example.game)}
      >
        <span class="example one-line">{describeExample(kind, names)}</span>
      </button>
    {/if}
  {/each}
  <label class="row">
    <span class="muted">or battle number</span>
    <input type="number" required min="1" max={run.playtest.games} bind:value={game} />
  </label>
  <button disabled={busy}>Open</button>
</form>

<style>
  form {
    flex: 1;
  }

  .example {
    max-width: 10.5rem;
  }

  input {
    width: 5.5rem;
  }
</style>
