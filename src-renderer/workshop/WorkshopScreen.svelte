<script lang="ts">
  import { tick } from 'svelte';
  import { copyOfRuleset } from '#shared/edit/rulesetDraft';
  import { standardRuleset } from '#shared/files/shipped';
  import ImportCatcher from '../import/ImportCatcher.svelte';
  import type { ImportSource } from '../import/source';
  import Bench from './Bench.svelte';
  import Start from './Start.svelte';
  import type { WorkshopSession } from './workshop.svelte';

  const { session }: { session: WorkshopSession } = $props();
  let bench = $state<{ importTable: (source: ImportSource) => void }>();

  async function startWith(source: ImportSource): Promise<void> {
    await session.rulesets.takeUp(copyOfRuleset(standardRuleset()));
    await tick();
    bench?.importTable(source);
  }
</script>

{#if session.rulesets.open}
  {#key session.rulesets.open}<Bench
      bind:this={bench}
      {session}
      draft={session.rulesets.open}
    />{/key}
{:else}
  <ImportCatcher messages={session.messages} onimport={startWith} />
  <main class="scrolls">
    <div class="stack">
      <h2 class="screen-title">Write your own rules</h2>
      <p class="muted">
        Change a table and see its exact odds as you type, then fight a battle on it. Start from a
        copy: the rules that come with Sandtable never change.
      </p>
      <Start {session} />
      <p class="row">
        <button onclick={() => startWith({ content: '' })}>Import a table</button>
        <span class="muted">Or paste or drop one here. It joins a copy of the standard rules.</span>
      </p>
    </div>
  </main>
{/if}

<style>
  div {
    max-width: 64rem;
    margin: auto;
    padding: 1.8rem 2rem;
  }

  .row {
    margin-top: 0.6rem;
  }
</style>
