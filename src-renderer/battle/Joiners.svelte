<!-- The friends that can be added to an attack whose target is chosen. -->
<script lang="ts">
  import { capitalised } from '#shared/util/words';
  import type { Commander } from './commander.svelte';
  import { type Gathering, isFull } from './gathering';
  import { verbOf } from './prompt';

  const { commander, gathering }: { commander: Commander; gathering: Gathering } = $props();
  const { friends, intent } = $derived(gathering);
  const count = $derived(1 + (intent.order.with?.length ?? 0));
</script>

<section class="card accented stack" aria-label="Combined attack">
  <div class="row spread">
    <h2 class="eyebrow">Who joins in?</h2>
    <button class="quiet small" onclick={() => commander.back()}>
      Back <kbd aria-hidden="true">Esc</kbd>
    </button>
  </div>
  <div class="friends scrolls">
    {#each friends as { unit, joins, refusal } (unit.id)}
      <label class="row" title={refusal}>
        <input
          type="checkbox"
          checked={joins}
          disabled={refusal !== null}
          onchange={() => commander.toggleJoiner(unit.id)}
        />
        <span class="fill">{unit.name}</span>
        <small class="muted">{unit.acted ? '' : 'uses its go ·'} {unit.at}</small>
      </label>
    {:else}
      <p class="muted">No friend can join this attack.</p>
    {/each}
  </div>
  <div class="row wrap">
    <button data-once class="primary" onclick={() => commander.finish()}>
      {capitalised(verbOf(intent.order))}
      {count > 1 ? `with ${count} units` : 'alone'}
      <kbd aria-hidden="true">D</kbd>
    </button>
    {#if friends.length > 0}
      <button onclick={() => commander.toggleJoiner()}>
        {count > 1 && isFull(gathering) ? 'None' : 'All'} <kbd aria-hidden="true">J</kbd>
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    flex: none;
  }

  .friends {
    max-height: 10rem;
  }

  label {
    padding-block: 0.1rem;
    cursor: pointer;
  }

  button {
    padding: 0.25rem 0.5rem;
  }
</style>
