<!-- The friends that can be added to an attack whose target is chosen, or to the move on show. -->
<script lang="ts">
  import type { Commander } from './commander.svelte';

  interface Props {
    commander: Commander;
    label: string;
    question: string;
    /** What the order does, as its button says it. */
    verb: string;
    friends: { id: string; name: string; note: string; joins: boolean; refusal?: string | null }[];
  }

  const { commander, label, question, verb, friends }: Props = $props();
  const count = $derived(1 + friends.filter(({ joins }) => joins).length);
  const isFull = $derived(friends.every(({ joins, refusal }) => joins || refusal));
</script>

<section class="card accented stack" aria-label={label}>
  <div class="row spread">
    <h2 class="eyebrow">{question}</h2>
    <button class="quiet small" onclick={() => commander.back()}>
      Back <kbd aria-hidden="true">Esc</kbd>
    </button>
  </div>
  <div class="friends scrolls">
    {#each friends as { id, name, note, joins, refusal } (id)}
      <label class="row" title={refusal}>
        <input
          type="checkbox"
          checked={joins}
          disabled={Boolean(refusal)}
          onchange={() => commander.togglePartner(id)}
        />
        <span class="fill">{name}</span>
        <small class="muted">{note}</small>
      </label>
    {:else}
      <p class="muted">No friend can join this attack.</p>
    {/each}
  </div>
  <div class="row wrap">
    <button data-once class="primary" onclick={() => commander.finish()}>
      {verb}
      {count > 1 ? `with ${count} units` : 'alone'}
      <kbd aria-hidden="true">D</kbd>
    </button>
    {#if friends.length > 0}
      <button onclick={() => commander.togglePartner()}>
        {count > 1 && isFull ? 'None' : 'All'} <kbd aria-hidden="true">J</kbd>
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
