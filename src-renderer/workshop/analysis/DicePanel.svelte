<script lang="ts">
  import Curves from '../../charts/Curves.svelte';
  import ExpressionField from './ExpressionField.svelte';
  import Panel from './Panel.svelte';
  import { analyse, asked } from './questions.svelte';

  const MOST_EXPRESSIONS = 4;
  const { expressions } = asked;
  const job = analyse('expressions', () => [[...expressions]]);
</script>

<Panel {job}>
  {#snippet controls()}
    {#each expressions.keys() as at (at)}
      <ExpressionField
        label="Dice {at + 1}"
        bind:text={() => expressions[at] ?? '', (text) => (expressions[at] = text)}
      />
    {/each}
    <div class="row full-width">
      <button
        disabled={expressions.length >= MOST_EXPRESSIONS}
        onclick={() => expressions.push('10d20')}
      >
        Add dice
      </button>
      <button disabled={expressions.length <= 1} onclick={() => expressions.pop()}>
        Delete the last
      </button>
    </div>
  {/snippet}
  {#snippet children(curves)}
    {#if curves.length > 0}<Curves counts="Total rolled" {curves} />{/if}
  {/snippet}
</Panel>

<style>
  .row {
    font-size: 0.9rem;
  }
</style>
