<script lang="ts">
  import Desk from './Desk.svelte';
  import Start from './Start.svelte';
  import type { EditorSession, OwnRulesEditor } from './editor.svelte';

  const { session, ownRules }: { session: EditorSession; ownRules: OwnRulesEditor } = $props();
  const draft = $derived(session.scenarios.open);
</script>

{#if draft}
  {#key draft}<Desk {session} {draft} {ownRules} />{/key}
{:else}
  <main class="scrolls">
    <div class="stack">
      <h2 class="screen-title">Build a scenario</h2>
      <p class="muted">
        Paint the ground, raise two armies and brief their players. Then playtest it, play it or
        print it.
      </p>
      <Start {session} />
    </div>
  </main>
{/if}

<style>
  main {
    padding: 1.8rem max(2rem, 50vw - 36rem);
  }
</style>
