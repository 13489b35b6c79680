<script lang="ts">
  import type { Session } from '../session/session.svelte';
  import Bench from './Bench.svelte';
  import Start from './Start.svelte';

  const { session }: { session: Session } = $props();
</script>

{#if session.rules}
  {#key session.rules}<Bench {session} draft={session.rules} />{/key}
{:else}
  <main>
    <div class="stack">
      <h2>Write your own rules</h2>
      <p class="muted">
        Change a table and see its exact odds as you type, then fight a battle on it. Start from a
        copy: the rules that come with Sandtable never change.
      </p>
      <Start {session} />
    </div>
  </main>
{/if}

<style>
  main {
    overflow: auto;
  }

  div {
    max-width: 64rem;
    margin: auto;
    padding: 1.8rem 2rem;
  }

  h2 {
    font-size: 2.1rem;
  }
</style>
